//! `show`, `maze` and the pictures of `life`, run as a user runs them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), text).unwrap();
        Self(folder)
    }

    /// The exit status, with standard output if that is 0, and standard error if not.
    fn run(&self, arguments: &str) -> (i32, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_advent"))
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("ADVENT_INPUTS", self.0.path())
            .output()
            .unwrap();
        let text = if output.status.success() { output.stdout } else { output.stderr };
        (output.status.code().unwrap(), String::from_utf8(text).unwrap())
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, status: i32, reason: &str) {
        let (found, message) = self.run(arguments);
        assert!(found == status && message.contains(reason), "{found}: {message}");
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_maze_is_printed_with_its_path_however_it_was_saved() {
    let solved = (0, "Shortest path: 6\nS#E.\n*#*#\n*** \n".into());
    assert_eq!(Folder::with("S#E.\n.#.#\n    ").run("maze in.txt"), solved);
    assert_eq!(Folder::with("\u{feff}S#E.\r\n.#.#\r\n    \r\n\r\n").run("maze in.txt"), solved);
    let none = (0, "There is no path from S to E.\n".into());
    assert_eq!(Folder::with("S#\n#E").run("maze in.txt"), none);
}

#[test]
fn a_bad_maze_is_refused_at_its_fault() {
    for (maze, reason) in [
        ("S..", "no end"),
        ("E..", "no start"),
        ("S.E\n.S.", "in.txt:2:2"),
        ("S.E\n.é.", "in.txt:2:2"),
        ("S.E\n.", "a row as long as the first"),
    ] {
        Folder::with(maze).refuses("maze in.txt", 1, reason);
    }
}

#[test]
fn a_maze_shows_its_wave_and_then_its_path() {
    let lines = "Step 0: 1 cell reached\nStep 1: 3 cells reached\nStep 2: 4 cells reached\n\
                 Step 3: 1 move traced back\nStep 4: 2 moves traced back\nShortest path: 2\n.S*E\n";
    for option in ["--counts", "--show"] {
        assert_eq!(Folder::with(".S.E").run(&format!("maze in.txt {option}")), (0, lines.into()));
    }
}

#[test]
fn life_prints_counts_and_writes_each_kind_of_file() {
    let folder = Folder::with("x = 4, y = 1\n4o!");
    let lines =
        "Generation 0: 4 live cells\nGeneration 1: 6 live cells\ngeneration 1, population 6\n";
    assert_eq!(folder.run("life in.txt --steps 1 --counts"), (0, lines.into()));
    for (name, start) in [("a.gif", &b"GIF89a"[..]), ("a.PNG", b"\x89PNG"), ("a.rle", b"")] {
        assert_eq!(folder.run(&format!("life in.txt --steps 1 --out {name}")).0, 0);
        assert!(folder.read(name).starts_with(start));
    }
    assert!(folder.read("a.rle").trim_ascii_end().ends_with(b"2o$2o$2o!"));
}

#[test]
fn a_refused_image_leaves_the_old_file_alone() {
    let folder = Folder::with("S.E");
    fs::write(folder.0.path().join("old.png"), "kept").unwrap();
    folder.refuses("maze in.txt --out old.png --step 9", 1, "the last is 4");
    assert_eq!(folder.read("old.png"), b"kept");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
    folder.refuses("maze in.txt --out nowhere/a.gif", 1, "cannot write nowhere/a.gif");
    folder.refuses("maze in.txt --out a.jpg", 2, "must end in .gif or .png");
    folder.refuses("maze in.txt --step 1", 2, "--show");
    folder.refuses("maze in.txt --counts --step 3..1", 2, "expected a step");
}

#[test]
#[cfg(feature = "advent-2020-day24")]
fn a_day_prints_a_line_a_step_into_a_pipe() {
    let folder = Folder::with("e\nw\ne\nnw");
    let walks = "Walk 2: 2 green tiles\nWalk 3: 1 green tile\n";
    assert_eq!(folder.run("show 2020 24 --input in.txt --part 1 --step 2..3"), (0, walks.into()));
    let (_, days) = folder.run("show 2020 24 --input in.txt");
    assert!(days.starts_with("Day 0: 2 green tiles\nDay 1: 4 green tiles\n"));
    assert_eq!(days.lines().count(), 101);
    Folder::with("e\nnx").refuses("show 2020 24 --input in.txt", 1, "in.txt:2:");
}

#[test]
#[cfg(all(feature = "advent-2021-day01", feature = "advent-2021-day25"))]
fn what_cannot_be_shown_is_named() {
    Folder::with("").refuses("show 2021 1", 1, "has no picture");
    Folder::with("").refuses("show 2021 25 --part 2", 1, "has no part 2");
}
