use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

fn trip(rows: &[&str]) -> Result<(String, usize)> {
    let diagram = parse(&rows.join("\n"))?;
    Ok((part1(&diagram)?, part2(&diagram)?))
}

#[test]
fn spaces_at_the_ends_of_lines_make_no_difference() {
    let rows = ["  |", "Z-|-+", "  K |", "  +-+"];
    assert_eq!(trip(&rows), Ok(("KZ".into(), 12)));
    let padded = rows.map(|row| format!("{row:9}"));
    assert_eq!(trip(&padded.each_ref().map(String::as_str)), trip(&rows));
}

#[test]
fn a_letter_may_be_a_corner() {
    assert_eq!(trip(&["|", "M-N", "  O"]), Ok(("MNO".into(), 5)));
}

#[test]
fn a_line_alongside_is_not_taken() {
    assert_eq!(trip(&[" |", " +--+", "Q---+"]), Ok(("Q".into(), 10)));
    assert_eq!(trip(&["|", "|R", "||", "++"]), Ok(("R".into(), 7)));
}

#[test]
fn broken_diagrams_are_refused() {
    for (rows, error) in [
        (&[" |", "A+B"][..], "line 2, column 2: the route forks"),
        (&["| |"], "line 1, column 3: a second line comes in at the top"),
        (&["  A"], "line 1, column 1: no `|` comes in at the top"),
        (&["|", "|x"], "line 2, column 2: expected a space, `|`, `-`, `+` or a capital letter"),
        (&["|", "|"], "the route passes no letter"),
    ] {
        assert_eq!(refusal(trip(rows)), error);
    }
}

#[test]
fn the_last_frame_shows_the_whole_route() {
    for_samples(&DAY, 2, |input| {
        let diagram = parse(input).unwrap();
        let last = last_frame(&DAY, input, Part::One);
        assert_eq!(
            (Ok(last.count.clone()), Ok(last.step as usize)),
            (part1(&diagram), part2(&diagram))
        );
        assert_eq!(
            [Colour::Grey, Colour::Red, Colour::Gold].map(|colour| last.cells(colour)),
            [0, 0, 9]
        );
    });
}
