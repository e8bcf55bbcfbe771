use fastrand::Rng;

use super::*;

fn cells(text: &str) -> Vec<(i64, i64)> {
    read(text, None).unwrap().cells().map(|cell| (cell.x, cell.y)).collect()
}

fn refusal(text: &str) -> String {
    read(text, None).unwrap_err().to_string()
}

/// One shape in every format, with the liberties that real files take.
const SPELLINGS: [&str; 16] = [
    "#random\nx = 13, y = 3, rule = B3/23, gen = 4\nbX2$2X10bX!\n#r B2/S",
    "\t.X\n\t\n\tXX..........X",
    "x = 13, y = 3, rule = S23/3 colour=red\nbo2$2o10bo!",
    "x = 13, y = 3, rule = B3/S23\nbo2$2o10bo!",
    "#N Name\n\n#C 3o$ x = 1\n#R 5 5\nx=13,y=3\nbo$\n#C between rows\n\n$2o10bo",
    "X = 1 Y = 900 Rule = life,\nbo2$2o1\n0bo!\nFound in 1970: 3o$3o!",
    "#CXRLE Pos=0,0 Gen=3480106827776000000000\nx = 0, y = 0, rule =\n.A2$2A 10\n. x 5b 3$!",
    "bo2$2o10bo!",
    "!Name: a $5 shape\n!\n.O\n\nOO..........O",
    ".*...........\n.............\n**..........*\n!The end",
    "# A comment\n\n.o\n\noo..........o",
    "#Life 1.05\n#D Text\n#N\n#P\n.*\n.\n**\n\n#P 11 2\n.*",
    "#P 0 0\n.*\n#P 0 2\n**..........*",
    "#Life 1.06\n12 2\n0 2\n1 0\n1 2",
    "#Life 1.06\n#D Text\n  +1\t0\n\n0   2\n1 2\n1 2\n12 2",
    "#r 23/3\nx = 13, y = 3\nbo2$oo5b5bo!",
];

#[test]
fn every_format_gives_the_same_cells_however_it_is_saved() {
    for text in SPELLINGS {
        let saved = [text.into(), text.replace('\n', " \r\n"), format!("\n{text}\n\n")];
        for text in saved {
            assert_eq!(cells(&text), [(1, 0), (0, 2), (1, 2), (12, 2)], "{text}");
            assert_eq!(read(&text, None).unwrap().automaton(), Automaton::LIFE);
        }
    }
}

#[test]
fn damaged_files_are_read_or_refused_at_a_place_in_them() {
    let mut rng = Rng::with_seed(0);
    let scraps = ["", "\n", "é", "0", "-", "#", "#P", "=", "$", ":T3", "9223372036854775807", "!"];
    for text in SPELLINGS.iter().cycle().take(20_000) {
        let start = rng.usize(..=text.len());
        let end =
            if rng.u8(..8) == 0 { text.len() } else { text.len().min(start + rng.usize(..3)) };
        let damaged = [&text[..start], scraps[rng.usize(..scraps.len())], &text[end..]].concat();
        if let Err(error) = read(&damaged, None) {
            let line = damaged.split('\n').nth(error.line - 1).unwrap();
            assert!(error.column <= line.chars().count() + 1, "{damaged}: {error}");
        }
    }
}

#[test]
fn rules_are_read_in_every_spelling_and_written_in_one() {
    for (text, canonical) in [
        ("b63/s32", "B36/S23"),
        ("23/36", "B36/S23"),
        ("S23/B36", "B36/S23"),
        ("B36S23", "B36/S23"),
        ("B36_S23", "B36/S23"),
        ("B234", "B234/S"),
        ("/2v", "B2/SV"),
        ("B0/S6H:p7", "B0/S6H:P7,7"),
        ("Life:T0,68", "B3/S23:T0,68"),
        ("B3/S23:P0,0", "B3/S23"),
    ] {
        assert_eq!(text.parse::<Automaton>().unwrap().to_string(), canonical);
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    let families = ["B2-a/S12", "345/3/6", "R5,C0,M1,S3..5,B3..4,NM", "LifeHistory", "W110", "3"];
    let counts = ["B9/S", "B3/S7H", "B5/SV"];
    let grids = ["B3/S23:K40*,20", "B3/S23:T30+7,20", "B3/S23:S30", "B3/S23:T4294967296,1"];
    for rule in [&families[..], &counts, &grids].concat() {
        let error = refusal(&format!("x = 1, y = 1, rule = {rule}\no!"));
        assert!(error.starts_with(&format!("line 1, column 22: unsupported rule `{rule}`: ")));
    }
}

#[test]
fn the_callers_rule_comes_before_the_files() {
    let rule = |text, chosen| read(text, chosen).unwrap().automaton().to_string();
    assert_eq!(rule("#Life 1.05\n#R 125/36\n*", None), "B36/S125");
    assert_eq!(rule("#r 125/36\nx = 1, y = 1\no!", None), "B36/S125");
    assert_eq!(rule("x = 1, y = 1, rule = WireWorld\no!", Some(Automaton::LIFE)), "B3/S23");
}

#[test]
fn finite_worlds_place_a_pattern_as_golly_does() {
    assert_eq!(cells("x = 3, y = 1, rule = B3/S23:P8,5\nobo!"), [(3, 2), (5, 2)]);
    assert_eq!(cells("x = 9, y = 1, rule = B3/S23:P8,5\nobo!"), [(0, 0), (2, 0)]);
    assert_eq!(cells("#CXRLE Pos=-3,1\nx = 1, y = 1, rule = B3/S23:T8,5\no!"), [(1, 3)]);
    assert_eq!(cells("#Life 1.06\n#R 23/3:T8,5\n-4 -2"), [(0, 0)]);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, error) in [
        (
            "x = 3, y = 1\n2oq!",
            "line 2, column 3: expected a count, `b`, `o`, `$` or `!`, found `q`",
        ),
        ("x = 3, y = 1\nb0o!", "line 2, column 2: expected a count from 1 to 2^61, found `0`"),
        ("o$12", "line 1, column 3: the file ends after this count, with no `b`, `o` or `$`"),
        (".O\n.\u{1b}", "line 2, column 2: expected `.`, `O` or `*`, found `\\u{1b}`"),
        ("#..\n...", "line 1, column 1: expected `.`, `O` or `*`, found `#`"),
        ("#C Cut short", "line 1, column 1: there is no pattern in the file, only comments"),
        ("[M2] (golly)", "line 1, column 1: this is a macrocell file; save it as RLE first"),
        (
            "x = 3, y = two\no!",
            "line 1, column 12: expected a header such as `x = 3, y = 2, rule = B3/S23`, found `t`",
        ),
        (
            "#Life 1.06\n1 2\n3",
            "line 3, column 2: expected two coordinates such as `-3 4`, found the end of the line",
        ),
        (
            "#Life 1.06\n9223372036854775807 0",
            "line 2, column 1: this puts a live cell beyond the coordinate limit of ±2^60",
        ),
        (
            "x = 4, y = 1, rule = B3/S23:T4,4\nb4o!",
            "line 2, column 2: this puts a live cell outside the grid of B3/S23:T4,4",
        ),
    ] {
        assert_eq!(refusal(text), error);
    }
    assert!(refusal("999999999999o!").contains("outgrows the memory limit"));
}

#[test]
fn writes_whole_runs_across_tiles_and_gaps() {
    let text = "#CXRLE Pos=-70,-9\nx = 200001, y = 101, rule = B3/S23\nb130o100$o199999bo!\n";
    assert_eq!(to_rle(&read(text, None).unwrap()).to_string(), text);
    let empty = "#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23:T9,9\n!\n";
    assert_eq!(to_rle(&read(empty, None).unwrap()).to_string(), empty);
}

#[test]
fn a_written_world_carries_on_as_the_original_does() {
    let mut rng = Rng::with_seed(0);
    for rule in ["B3/S23", "B2/S12H:P71,60", "B13/S012V:T75,0", "B013568/S01", "B0/S8:T70,70"] {
        let soup = (0..900).map(|_| Point::new(rng.i64(0..70), rng.i64(0..30)));
        let mut world = World::new(rule.parse().unwrap(), soup).unwrap();
        world.advance(7).unwrap();
        let text = to_rle(&world).to_string();
        assert!(text.lines().all(|line| line.len() <= 70));

        let mut copy = read(&text, None).unwrap();
        world.advance(9).unwrap();
        copy.advance(9).unwrap();
        assert!(copy.cells().eq(world.cells()), "{rule}");
    }
}

#[test]
fn a_rule_is_found_wherever_golly_finds_it() {
    for text in [
        "x = 3, y = 1\n#r B2/S\n3o!",
        "#rB2/S\n3o!",
        "#r\tB2/S\n3o!",
        "#r B2/S\nOOO",
        "#Life 1.05\n#R\t/2\n***",
        "x = 3, y = 1, rule = B2/S:T9,9, gen = 0\n3o!",
    ] {
        let mut world = read(text, None).unwrap();
        world.advance(1).unwrap();
        assert_eq!(world.population(), 4, "{text}");
    }
}
