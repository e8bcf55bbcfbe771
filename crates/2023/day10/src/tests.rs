use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

fn solve(input: &str) -> Result<(usize, usize)> {
    let field = parse(input)?;
    Ok((part1(&field)?, part2(&field)?))
}

#[test]
fn any_pipe_may_lie_under_the_start() {
    let field = "F||||7\n-F--7-\n-|F7|-\n-L--J-\nL||||J";
    let on_loop = [8, 9, 10, 11, 15, 18, 22, 23, 24, 25];
    for index in on_loop {
        assert_eq!(solve(&format!("{}S{}", &field[..index], &field[index + 1..])), Ok((5, 2)));
    }
}

#[test]
fn there_is_exactly_one_loop() {
    assert_eq!(refusal(solve("S7\n|J")), "line 1, column 1: no loop runs through `S`");
    assert_eq!(refusal(solve("F7.\nLS7\n.LJ")), "line 2, column 2: two loops run through `S`");
}

#[test]
fn the_picture_finds_the_same_tiles_by_counting_crossings() {
    for_samples(&DAY, 2, |input| {
        let (farthest, inside) = solve(input).unwrap();
        assert_eq!(last_frame(&DAY, input, Part::One).step, farthest as u64);
        assert_eq!(last_frame(&DAY, input, Part::Two).cells(Colour::Green), 9 * inside);
    });
}

#[test]
fn marks_are_ground_whatever_they_claim() {
    assert_eq!(solve("IF--7O\nO|IOSI\nOL--JO"), Ok((5, 2)));
}
