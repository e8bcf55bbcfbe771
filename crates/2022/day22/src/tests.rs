use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, for_small_samples, last_frame, refusal};
use itertools::{Itertools, iproduct};

use super::*;

const NETS: [&str; 11] = [
    ".   /..../.   ",
    ".   /..../ .  ",
    ".   /..../  . ",
    ".   /..../   .",
    " .  /..../ .  ",
    " .  /..../  . ",
    "..  / .../ .  ",
    "..  / .../  . ",
    "..  / .../   .",
    "..  / .. /  ..",
    "...  /  ...",
];

fn notes(board: &str, path: &str) -> Notes {
    parse(&format!("{}\n\n{path}", board.replace('/', "\n"))).unwrap()
}

#[test]
fn a_wall_beyond_the_edge_stops_the_walker() {
    assert_eq!(part1(&notes("  #../.....", "9")), 1000 + 4 * 5);
    assert_eq!(part1(&notes("  #../.....", "R3R5")), 2000 + 4 * 4 + 2);
}

#[test]
fn the_last_step_may_cross_an_edge_and_turn_the_walker() {
    assert_eq!(part2(&notes(" ./..../ .", "1")), Ok(2000 + 4 * 3 + 1));
}

#[test]
fn every_net_folds_every_way_up_at_any_size() {
    for (net, side) in iproduct!(NETS, [1, 2, 3]) {
        let small = notes(net, "0").board;
        let tile = |at: Point| small[Point::new(at.x / side as i64, at.y / side as i64)];
        for board in Grid::from_fn(small.width() * side, small.height() * side, tile).symmetries() {
            let cube = Cube::fold(&board).unwrap();
            let step = |(at, facing): Pose| match board.get(at + facing.step()) {
                Some(&OPEN) => (at + facing.step(), facing),
                _ => cube.cross((at, facing)),
            };
            let tiles = board.find_all(|&tile| tile == OPEN).collect_vec();
            for start in iproduct!(tiles, Direction::ALL) {
                let lap = std::iter::successors(Some(step(start)), |&pose| Some(step(pose)));
                assert_eq!(lap.take(99).position(|pose| pose == start), Some(4 * side - 1));
                let (beyond, facing) = step(start);
                assert_eq!(step((beyond, facing.opposite())), (start.0, start.1.opposite()));
            }
        }
    }
}

#[test]
fn refuses_other_shapes_and_endless_paths() {
    for board in ["......", ".../...", "..../..", ". ./....", ".", "... ..."] {
        assert_eq!(refusal(part2(&notes(board, "1"))), "the board does not fold into a cube");
    }
    assert_eq!(refusal(parse(".\n\n4000000000")), "the limit is 100000000 steps");
    assert!(refusal(parse("#\n.\n\n1")).contains("no open tile"));
}

#[test]
fn the_picture_follows_the_walker_over_an_edge() {
    let last = last_frame(&DAY, " .\n....\n .\n\n2", Part::Two);
    assert_eq!((last.step, last.count.as_str()), (2, "3"));
    assert_eq!([Colour::Green, Colour::Gold].map(|colour| last.cells(colour)), [2, 1]);
}

#[test]
fn runs_agree_with_single_steps() {
    let check = |input: &str| {
        let notes = parse(input).unwrap();
        assert_eq!(part1(&notes), part1_plain(&notes));
        assert_eq!(part2(&notes), Ok(part2_plain(&notes).unwrap()));
    };
    for_samples(&DAY, 2, check);
    for_small_samples(&DAY, 100, check);
}
