use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{last_frame, refusal};

use super::*;

const SMALL: &str = "rect 2x1\nrotate row y=0 by 99\nrotate column x=0 by 11\nrect 1x1";

#[test]
fn rotations_wrap_round() {
    let pixels = [(0, 0), (49, 0), (0, 5)].map(|(x, y)| Point::new(x, y));
    assert_eq!(parse(SMALL).unwrap().lit_pixels(), pixels);
    assert_eq!(last_frame(&DAY, SMALL, Part::One).cells(Colour::Green), 3);
}

#[test]
fn reads_every_letter_and_the_wide_y() {
    for text in ["YABCEFGHYY", "IJKLOPRSUZ"] {
        assert_eq!(part2(&parse(&sample::spelling(text).join("\n")).unwrap()).unwrap(), text);
    }
}

#[test]
fn refuses_what_is_off_the_screen_or_no_letter() {
    assert!(
        refusal(parse("rotate row y=6 by 1")).contains("column 14: expected a number from 0 to 5")
    );
    assert!(WIDTH.with(1, || refusal(parse(SMALL))).starts_with("line 1, column 6"));
    assert!(refusal(part2(&parse("rect 4x6").unwrap())).contains("no known letter"));
}
