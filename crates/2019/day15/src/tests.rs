use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

fn answers(map: &str) -> Result<[u32; 2]> {
    let map: Grid<u8> = map.parse()?;
    let droid = parse(&sample::droid(&map, Point::new(1, 1)))?;
    Ok([part1(&droid)?, part2(&droid)?])
}

#[test]
fn a_loop_is_taken_the_short_way_round() {
    assert_eq!(answers("######\n#....#\n#.##.#\n#O...#\n######"), Ok([2, 5]));
}

#[test]
fn the_map_grows() {
    let wall = "#".repeat(203);
    assert_eq!(answers(&format!("{wall}\n#{}O#\n{wall}", ".".repeat(200))), Ok([200, 200]));
}

#[test]
fn odd_mazes_are_refused() {
    assert_eq!(refusal(answers("####\n#..#\n####")), "the droid finds no oxygen system");
    assert_eq!(refusal(answers("#####\n#.OO#\n#####")), "the droid finds several oxygen systems");
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(fault("3,9,104,1,1105,1,0"), "the maze reaches over 500 steps from the start");
    assert!(fault("99").starts_with("the droid does not answer"));
}

#[test]
fn the_last_frame_shows_the_answer() {
    for_samples(&DAY, 2, |input| {
        let droid = parse(input).unwrap();
        assert_eq!(
            Ok(last_frame(&DAY, input, Part::One).cells(Colour::Gold) as u32),
            part1(&droid)
        );
        assert_eq!(Ok(last_frame(&DAY, input, Part::Two).step as u32), part2(&droid));
    });
}
