//! `advent life` as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const R_PENTOMINO: &str = "\u{feff}\r\n#N R\r\nx = 3, y = 3\r\nb2o$2o$bo!\r\n\r\n";

/// The exit status, standard output and standard error of `advent life` in `folder`.
fn life(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_advent"))
        .arg("life")
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("ADVENT_INPUTS", folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn folder_with(pattern: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.rle"), pattern).unwrap();
    folder
}

#[test]
fn prints_the_population() {
    let folder = folder_with(R_PENTOMINO);
    let printed = "generation 1103, population 116\n";
    assert_eq!(life(folder.path(), "in.rle --steps 1103"), (0, printed.into(), String::new()));

    let (_, line, _) = life(folder.path(), "in.rle --steps 1 --rule 1/v --json");
    let report = json!({"generation": 1, "population": 3, "rule": "B/S1V", "error": null});
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), report);
}

#[test]
fn a_run_can_be_saved_over_its_input_and_resumed() {
    let folder = folder_with(R_PENTOMINO);
    assert_eq!(life(folder.path(), "in.rle --steps 1000 --out in.rle").0, 0);
    assert_eq!(life(folder.path(), "in.rle --steps 103").1, "generation 103, population 116\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_refusal_names_the_place_and_spares_the_output_file() {
    let pattern = "\n\nx = 1, y = 1, rule = 345/2/4\no!";
    let folder = folder_with(pattern);
    let (status, line, errors) = life(folder.path(), "in.rle --steps 1 --out in.rle --json");
    assert_eq!(status, 1);
    assert!(errors.contains("in.rle, line 3, column 22: unsupported rule `345/2/4`"), "{errors}");
    let report: Value = serde_json::from_str(&line).unwrap();
    assert!(report["population"].is_null() && report["error"].is_string());
    assert_eq!(fs::read_to_string(folder.path().join("in.rle")).unwrap(), pattern);
}

#[test]
fn bad_arguments_are_usage_errors() {
    let folder = folder_with(R_PENTOMINO);
    for arguments in ["in.rle --steps 1000000001", "in.rle --steps 1 --out result.doc"] {
        assert_eq!(life(folder.path(), arguments).0, 2, "{arguments}");
    }
}
