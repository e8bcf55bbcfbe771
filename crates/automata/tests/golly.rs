//! Compares populations with Golly's `bgolly`, on Golly's own patterns and on soups.
//!
//! ```sh
//! GOLLY_PATTERNS=/usr/share/golly/Patterns cargo test -p advent-automata --test golly -- --ignored
//! ```

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use advent_automata::{Automaton, World, pattern};
use advent_grid::Point;

/// An odd stride ends each comparison in mid-burst, and on both phases of a flashing rule.
const STRIDE: u64 = 143;
const STRIDES: u64 = 7;

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    String::from_utf8_lossy(&output.stdout).into()
}

/// The populations that the fast algorithm for birth and survival rules prints, stride by stride.
fn gollys_populations(path: &Path, text: &str) -> Vec<u64> {
    let first = text.split_once("Gen=").and_then(|(_, rest)| rest.split_whitespace().next());
    let last = first.map_or(0, |first| first.parse().unwrap()) + STRIDE * STRIDES;
    let arguments = ["-a", "QuickLife", "-i", &STRIDE.to_string(), "-m", &last.to_string()];
    let output = output_of(Command::new("bgolly").args(arguments).arg(path));
    let population = |line: &str| line.split_once(": ")?.1.replace(',', "").parse().ok();
    let populations: Vec<u64> = output.lines().filter_map(population).collect();
    // On a finite grid it prints every generation, whatever the stride.
    let is_every_generation = populations.len() as u64 > STRIDES + 1;
    populations.into_iter().step_by(if is_every_generation { STRIDE as usize } else { 1 }).collect()
}

fn assert_agrees(path: &Path, text: &str, mut world: World) {
    let mut populations = vec![world.population()];
    for _ in 0..STRIDES {
        world.advance(STRIDE).unwrap();
        populations.push(world.population());
    }
    let rule = world.automaton();
    assert_eq!(populations, gollys_populations(path, text), "{} under {rule}", path.display());
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
#[ignore = "needs bgolly and gzip, and GOLLY_PATTERNS set to Golly's Patterns folder"]
fn gollys_patterns_have_gollys_populations() {
    let folder = env::var_os("GOLLY_PATTERNS").expect("GOLLY_PATTERNS is set");
    let (mut compared, mut refused) = (0, 0);
    for path in files_under(folder.into()) {
        let name = path.to_string_lossy();
        let text = match name.rsplit('.').take(2).collect::<Vec<_>>()[..] {
            ["rle" | "lif" | "cells", _] => {
                String::from_utf8_lossy(&fs::read(&path).unwrap()).into()
            }
            ["gz", "rle"] => output_of(Command::new("gzip").arg("-dcf").arg(&path)),
            _ => continue,
        };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match pattern::read(&text, None) {
            Ok(world) => {
                assert_agrees(&path, &text, world);
                compared += 1;
            }
            Err(error) => {
                assert!(error.message.starts_with("unsupported rule"), "{name}: {error}");
                refused += 1;
            }
        }
    }
    println!("{compared} patterns agree, and {refused} have rules of other families");
    assert!(compared >= 100, "this is not Golly's Patterns folder");
}

/// Golly ships no pattern for most lattices and topologies. This also tests the written files.
#[test]
#[ignore = "needs bgolly"]
fn soups_have_gollys_populations() {
    let mut rng = fastrand::Rng::with_seed(0);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("soup.rle");
    let rules = ["B36/S23", "B2/S12H", "B245/S3H", "B2/S013V", "B0123478/S01234678", "B01/S2V"];
    for rule in rules {
        for grid in ["", ":T61,40", ":P61,40", ":T0,31", ":P30,0"] {
            let automaton: Automaton = format!("{rule}{grid}").parse().unwrap();
            let soup = (0..500).map(|_| Point::new(rng.i64(0..30), rng.i64(0..30)));
            let text = pattern::to_rle(&World::new(automaton, soup).unwrap()).to_string();
            fs::write(&path, &text).unwrap();
            assert_agrees(&path, &text, pattern::read(&text, None).unwrap());
        }
    }
}
