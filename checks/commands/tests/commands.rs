//! The offline commands, run as a user runs them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A temporary home with an `inputs` folder, which is also the working folder.
struct Home(TempDir);

struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

/// A command that runs in `home`, and has none of the settings of whoever runs the tests.
fn isolated(program: &Path, words: &str, home: &Path) -> Command {
    // Windows has no sockets or temporary folder without the first two, and qemu no libraries
    // without the last.
    let needed = ["SystemRoot", "TEMP", "QEMU_LD_PREFIX"];
    let mut command = Command::new(program);
    command.args(words.split(' ')).current_dir(home).env_clear();
    command.envs(needed.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.env("HOME", home).env("USERPROFILE", home).env("ADVENT_SITE_URL", "http://127.0.0.1:0");
    command
}

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("README.md", "");
        for (name, text) in files {
            home.write(name, text);
        }
        home
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join("inputs").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        isolated(env!("CARGO_BIN_EXE_misfits").as_ref(), words, self.0.path())
    }

    fn run(&self, words: &str) -> Output {
        let output = self.command(words).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Output {
    fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn json_has_the_promised_keys() {
    let mut report =
        Home::with(&[("2015/day1.txt", "3\n4\n")]).run("run 2015 1 --json").json().remove(0);
    let micros = report["micros"].take();
    assert!(["parse", "part1", "part2", "total"].iter().all(|key| micros[key].is_f64()));
    let source = Path::new("inputs").join("2015").join("day1.txt");
    let expected = json!({"year": 2015, "day": 1, "source": source, "part1": "7", "part2": "12", "error": null, "micros": null});
    assert_eq!(report, expected);
}

#[test]
fn a_parse_error_shows_its_place_in_the_file() {
    let output = Home::with(&[("2015/day01.txt", "\r\n\r\n3\r\n4é\r\n")]).run("run 2015 1");
    assert_eq!(output.status, 1);
    for expected in ["expected the end of the line", "day01.txt:4:2", "4 | 4é\n", "|  ^"] {
        assert!(output.stderr.contains(expected), "{}", output.stderr);
    }
}

#[test]
fn files_that_are_no_inputs_are_named_for_what_they_are() {
    let huge = "1".repeat((16 << 20) + 1);
    for (text, cause) in [
        (" \n", "is empty"),
        ("<!DOCTYPE html>\n<html>", "saved web page"),
        ("Puzzle inputs differ by user.", "log-in notice"),
        (&huge, "16 MiB"),
    ] {
        let output = Home::with(&[("2015/day02.txt", text)]).run("run 2015 2 --json");
        assert_eq!(output.status, 1);
        assert!(output.json()[0]["error"].as_str().unwrap().contains(cause), "{}", output.stdout);
    }
}

#[test]
fn a_users_day_gets_its_spaces_and_cannot_steer_the_terminal() {
    let home = Home::with(&[("2015/day02.txt", "\n  a \r\n\x1b[2J\n   \n\n")]);
    assert_eq!(home.run("run 2015 2 --json").json()[0]["part1"], "  a \n\x1b[2J\n   ");
    let output = home.run("run 2015 2");
    assert!(
        output.status == 0
            && output.stdout.contains("\\u{1b}[2J")
            && output.stdout.contains("unsolved")
    );
    assert!(!output.stdout.contains('\x1b'));
}

#[test]
fn an_overflow_fails_its_own_part() {
    let output = Home::with(&[("2015/day01.txt", "70000\n70000")]).run("run 2015 1 --json");
    let report = &output.json()[0];
    assert_eq!(
        (output.status, &report["part1"], &report["part2"]),
        (1, &json!("140000"), &Value::Null)
    );
    assert!(report["error"].as_str().unwrap().contains("overflow"));
}

#[test]
fn run_all_outlives_every_kind_of_failure() {
    let output = Home::with(&[]).run("--broken=2016/4 run-all --timeout 2 --json");
    assert_eq!(output.status, 1);
    let reports = output.json();
    assert_eq!((&reports[0]["source"], &reports[0]["error"]), (&json!("sample"), &Value::Null));
    let causes = [
        "no input and no sample",
        "timed out",
        "the day stopped",
        "out of cocoa",
        "does not compile",
    ];
    assert_eq!(reports.len(), 1 + causes.len());
    for (report, cause) in reports[1..].iter().zip(causes) {
        assert!(report["error"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn run_all_marks_stored_answers() {
    let output = Home::with(&[("2015/day01.txt", "3\n4"), ("2015/day01.answers", "7\r\n13\r\n")])
        .run("run-all 2015 1");
    assert_eq!(output.status, 1);
    assert!(
        ["✓ 7", "✗ 12", "Total"].iter().all(|text| output.stdout.contains(text)),
        "{}",
        output.stdout
    );
}

#[test]
fn verify_covers_further_inputs_and_can_fail() {
    let home = Home::with(&[("2015/day01/a.txt", "2\n5")]);
    assert_eq!(home.run("verify 2015").status, 1, "nothing to compare is no success");
    home.write("2015/day01/a.answers", "\n10\n");
    home.write("2015/day01/b.txt", "x");
    home.write("2015/day01/b.answers", "error\nerror\n");
    assert_eq!(home.run("verify 2015").status, 0);
    home.write("2015/day01/a.answers", "8\n10\n");
    let output = home.run("verify 2015");
    assert!(
        output.status == 1 && output.stdout.contains("part 1 gave 7, not 8"),
        "{}",
        output.stdout
    );
}

#[test]
fn bench_compares_with_saved_times_and_keeps_the_others() {
    let entry = r#"{"micros": {"parse": 0, "part1": 0, "part2": 0, "total": 1e12}, "spread": 0}"#;
    let stored = format!(
        r#"{{"timings": {{"2015/01 day01.txt:3": {entry}, "2019/09 sample:5": {entry}}}}}"#
    );
    let home = Home::with(&[("2015/day01.txt", "3\n4"), ("timings.json", &stored)]);
    assert!(home.run("bench 2015 1 --save --report out").stdout.contains("-100% faster"));
    let saved: Value = serde_json::from_str(&home.read("inputs/timings.json")).unwrap();
    assert_ne!(saved["timings"]["2015/01 day01.txt:3"]["micros"]["total"], 1e12);
    assert_eq!(saved["timings"]["2019/09 sample:5"]["micros"]["total"], 1e12);
    assert!(home.read("out/times.svg").contains("Sums &#38; &#60;Products&#62;"));
    assert!(home.read("out/times.md").contains("| 2015/01 |"));

    home.write("timings.json", &stored.replace(r#""spread": 0"#, r#""spread": 9e12"#));
    assert!(home.run("bench 2015 1").stdout.contains("(noise)"));
    home.write("timings.json", "{");
    assert_eq!(
        (home.run("bench 2015 1 --save").status, &*home.read("inputs/timings.json")),
        (1, "{")
    );
}

#[test]
fn a_sample_depends_on_its_seed_and_scale_alone() {
    let home = Home::with(&[]);
    let sample = |options| home.run(&format!("sample 2015 1 {options}")).stdout;
    assert_eq!(sample("--seed 5").repeat(3), sample("--seed 5 --scale 3"));
    assert_ne!(sample("--seed 5"), sample("--seed 6"));
}

#[test]
fn usage_errors_have_their_own_status() {
    let home = Home::with(&[]);
    for words in
        ["run 2015 26", "run 2015 --input x", "run 2015 1 --part 3", "sample 2015 1 --scale 0"]
    {
        assert_eq!(home.run(words).status, 2, "{words}");
    }
    assert!(home.run("run 2015 1 --solver quick").stderr.contains("no solver named `quick`"));
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let home = Home::with(&[("2015/day01.txt", "3\n4"), ("2015/day01.answers", "8\n12")]);
    for words in ["verify", "verify --json", "run-all 2015 1", "run-all 2015 1 --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(words).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{words}");
    }
}

#[test]
fn times_saved_at_once_are_all_kept() {
    let home = Home::with(&[]);
    std::thread::scope(|scope| {
        for name in ["a", "b", "c", "d", "e", "f"] {
            home.write(name, "3\n4");
            let words = format!("bench 2015 1 --save --input inputs/{name}");
            let home = &home;
            scope.spawn(move || assert_eq!(home.run(&words).status, 0));
        }
    });
    let saved: Value = serde_json::from_str(&home.read("inputs/timings.json")).unwrap();
    assert_eq!(saved["timings"].as_object().unwrap().len(), 6);
}

#[test]
#[cfg(target_os = "linux")]
fn peak_memory_is_each_day_s_own() {
    let home = Home::with(&[("2015/day01.txt", "1"), ("2015/day02.txt", &"x".repeat(4 << 20))]);
    for command in ["run-all", "bench"] {
        let reports = home.run(&format!("{command} 2015 --memory --json")).json();
        let [small, large] = [0, 1].map(|day| reports[day]["peak_bytes"].as_u64().unwrap());
        assert!(large > small + (4 << 20), "{small} and {large}");
        assert!(home.run(&format!("{command} 2015 1 --memory")).stdout.contains(" MiB"));
        assert!(!home.run(&format!("{command} 2015 1 --json")).stdout.contains("peak"));
    }
}

#[test]
#[cfg(unix)]
fn an_input_that_cannot_be_reached_is_not_taken_for_a_missing_one() {
    let home = Home::with(&[("2015/README.md", "")]);
    std::os::unix::fs::symlink("gone", home.0.path().join("inputs/2015/day01.txt")).unwrap();
    for words in ["run 2015 1", "run-all 2015 1", "bench 2015 1"] {
        let output = home.run(words);
        assert!(output.status == 1 && output.stderr.contains("day01.txt"), "{}", output.stderr);
    }
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_link_and_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = Home::with(&[("kept.json", r#"{"timings": {}}"#)]);
    let [kept, link] =
        ["kept.json", "timings.json"].map(|it| home.0.path().join("inputs").join(it));
    fs::set_permissions(&kept, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("kept.json", &link).unwrap();
    assert_eq!(home.run("bench 2015 1 --save").status, 0);
    assert!(link.is_symlink() && home.read("inputs/kept.json").contains("2015/01"));
    assert_eq!(kept.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn no_character_that_a_terminal_acts_on_is_printed() {
    let text = "1\u{9b}2J\u{202e}\u{1b}[0m";
    let home = Home::with(&[("2015/day01.txt", text), ("2015/day02.txt", text)]);
    for words in ["run 2015", "run 2015 --json", "run-all 2015", "bench 2015"] {
        let Output { stdout, stderr, .. } = home.run(words);
        assert!(stderr.contains("2J"), "{words}: {stderr}");
        assert!(!(stdout + &stderr).contains(['\u{9b}', '\u{202e}', '\u{1b}']), "{words}");
    }
}

#[test]
fn a_closed_pipe_is_no_crash() {
    for words in ["run 2015 1", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            Home::with(&[]).command(words).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_is_replaced_while_it_runs_still_starts_itself() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [program, other] = ["program", "other"].map(|name| folder.path().join(name));
    fs::hard_link(env!("CARGO_BIN_EXE_misfits"), &program).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_rivals"), &other).unwrap();
    let words = "run-all 2016 --timeout 2 --offline --json --inputs .";
    let mut command = isolated(&program, words, folder.path());
    let running = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The first day hangs, so this comes before the last one starts.
    fs::rename(other, program).unwrap();
    let printed = String::from_utf8(running.wait_with_output().unwrap().stdout).unwrap();
    assert!(printed.contains("out of cocoa"), "{printed}");
}
