use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

fn game(source: &str) -> Machine {
    parse(&assemble(&format!("add $x $x $x; {source}; halt")).unwrap()).unwrap()
}

#[test]
fn the_screen_has_any_size_and_may_be_drawn_over() {
    let game = game("out 900; out 70; out 2; out 1; out 1; out 2; out 1; out 1; out 0");
    assert_eq!(part1(&game), Ok(1));
    assert_eq!(refusal(part2(&game)), "the game ends with 1 of its blocks left");
}

#[test]
fn the_paddle_follows_the_ball() {
    let game = game("out 5; out 9; out 3; out 2; out 1; out 4; in $x; out -1; out 0; out $x");
    assert_eq!(part2(&game), Ok(-1));
}

#[test]
fn bad_drawing_is_refused() {
    let fault = |source| refusal(part2(&game(source)));
    assert_eq!(fault("out 1"), "the game draws part of a tile");
    assert_eq!(fault("out 1; out 1; out 5"), "the game draws the unknown tile 5");
    assert_eq!(fault("out -2; out 1; out 1"), "the game draws off a screen of 1000 by 1000");
    assert_eq!(fault(""), "the game shows no score");
}

#[test]
fn the_last_frame_shows_the_answer() {
    for_samples(&DAY, 3, |input| {
        let program = parse(input).unwrap();
        assert_eq!(Ok(last_frame(&DAY, input, Part::One).cells(Colour::Green)), part1(&program));
        let last = last_frame(&DAY, input, Part::Two);
        assert_eq!((last.cells(Colour::Green), last.cells(Colour::Gold)), (0, 1));
        assert_eq!(last.count, part2(&program).unwrap().to_string());
    });
}
