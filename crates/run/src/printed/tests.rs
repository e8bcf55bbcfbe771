use advent_grid::{Grid, draw_letters};
use advent_puzzle::Rng;

use super::*;

fn said(output: &str, ending: &Ending) -> [Said; 2] {
    replies(output, ending, &Part::BOTH, 0.0).map(|reply| reply.said)
}

fn answer(text: &str) -> Said {
    Said::Answer(text.into())
}

#[test]
fn answers_are_found_as_people_print_them() {
    for output in [
        "12\n-34",
        "noise 7\r\n12\r\n\r\n-34\r\n",
        "12\n-34\nTook 3.5 ms",
        "12\n-34\nElapsed time: 0.02",
        "12 -34",
        "(12, -34)",
        "12n\n-34n",
        "Total: 12\nThe best score is -34.",
        "1: 12\n2: -34",
        "Part 1: 12\nrow 7\nPart 2: -34\ndone",
        "part two = -34\npart one = 12",
        "answer_a: 12\nanswer_b: -34",
        "p1=12\np2=-34",
        "p1 12\np2 -34",
        "Part 1 12\nPart 2 -34",
        "[Part 1] 12\n[Part 2] -34",
        "Day 3, part 1: 12 (0.4 ms)\nDay 3, part 2: -34 [took 2s]",
        "Part 1: 12, Part 2: -34",
        "{'part1': 12, 'part2': -34}",
        "Part 1: 12\nPart 1 time: 0.3\nPart 2: -34\nPart 2 took 5 ms\nPart 2: 1.5ms",
        "Part 1: 12\nPart 1 (example): 5\nPart 2: 6\nPart 2: -34\nPart 2 done",
        "The answer to part one is 12\nThe answer to part two is -34.",
        "--- Part 1 ---\n12\n--- Part 2 ---\nScore: -34",
        "Running part 1...\nPart 1: 12 steps of 100\nPart 2: we need -34",
        "First part: 12\nSecond part: -34",
        "Solution 1: \u{1b}[1;32m12\u{1b}[0m\nSolution 2: '-34'",
    ] {
        assert_eq!(said(output, &Ending::Finished), ["12", "-34"].map(answer), "{output}");
    }
}

#[test]
fn an_answer_keeps_its_own_marks() {
    for text in ["1,2,3", "2=-01", "ab,cd", "1", "part", "10110", "a.b", "s"] {
        for output in [format!("{text}\n{text}"), format!("Part 1: {text}\nPart 2: {text}")] {
            assert_eq!(said(&output, &Ending::Finished), [text; 2].map(answer), "{output}");
        }
    }
}

#[test]
fn a_part_that_is_not_printed_is_unsolved_or_shares_the_failure() {
    for output in ["Part 1: 12", "Part 1: 12\nPart 2: None", "Part 1: 12\nPart 2:", "12\nundefined"]
    {
        assert_eq!(said(output, &Ending::Finished), [answer("12"), Said::Unsolved], "{output}");
    }
    assert_eq!(said("Part 1: 12\n", &Ending::TimedOut), [answer("12"), Said::TimedOut]);
    assert_eq!(said(" \n", &Ending::Finished), [Said::Nothing, Said::Nothing]);
    assert_eq!(said("12", &Ending::Finished), [Said::OneLine, Said::OneLine]);
    let [first, second] = replies("12", &Ending::Crashed("oh".into()), &Part::BOTH, 0.0);
    assert_eq!((first.said, first.or_else), (Said::Crashed("oh".into()), Some("12".into())));
    assert_eq!(second.or_else, None);
}

#[test]
fn one_part_is_the_last_line() {
    let [first, _] = replies("12\n34", &Ending::Finished, &[Part::One], 0.0);
    assert_eq!((first.said, first.or_else), (answer("34"), Some("12".into())));
    assert_eq!(replies("12\n34", &Ending::Finished, &[Part::Two], 0.0)[1].said, answer("34"));
}

#[test]
fn dots_are_read_as_letters() {
    let dots = draw_letters("ELF").unwrap();
    for (lit, dark) in [("#", "."), ("█", " "), ("██", "  ")] {
        let drawn = Grid::from_fn(15, 6, |at| if dots.contains(&at) { lit } else { dark });
        for output in [format!("7\n{drawn}"), format!("Part 1: 7\nPart 2:\n{drawn}\ndone")] {
            assert_eq!(said(&output, &Ending::Finished), ["7", "ELF"].map(answer), "{output}");
        }
    }
}

#[test]
fn any_output_is_read_without_a_panic_and_a_long_answer_is_cut() {
    let pieces = ["part", "1", "2", " ", ":", "\n", "é", "ms", "#", "\u{1b}[", "m", "p", "(", "."];
    let mut rng = Rng::with_seed(0);
    for _ in 0..2000 {
        let output: String = (0..30).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let is_blank = |said: &Said| *said == answer("");
        assert!(!said(&output, &Ending::Finished).iter().any(is_blank), "{output}");
    }
    let long = said(&format!("1\n{}", "9".repeat(70_000)), &Ending::Finished);
    assert_eq!(long[1], answer(&format!("{}…", "9".repeat(LONGEST_ANSWER))));
}

#[test]
fn a_whole_number_that_is_printed_as_a_float_is_that_number() {
    let values = ["12.0", "-3.0", "12.5", "1.2.0"].map(label::value);
    assert_eq!(values, ["12", "-3", "12.5", "1.2.0"]);
}
