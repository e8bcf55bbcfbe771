use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn rolling_freely_agrees_with_single_moves_in_heavy_traffic() {
    for_seeds(200, |rng| {
        let carts = rng.usize(1..22) * 2 + 1;
        let mine = parse(&sample::lay_out(rng, 14, carts)).unwrap();
        let mut traffic = Traffic::new(&mine);
        (0..100).for_each(|_| traffic.tick().unwrap());
        if !traffic.crashes.is_empty() {
            assert_eq!(part1(&mine), part1_plain(&mine));
        }
        if traffic.carts.len() == 1 {
            assert_eq!(part2(&mine), part2_plain(&mine));
        }
    });
}

#[test]
fn a_cart_hits_the_one_ahead_only_if_it_moves_first() {
    assert_eq!(part1(&parse("->>---").unwrap()), Ok("2,0".into()));
    assert_eq!(part1(&parse(">-----<<").unwrap()), Ok("3,0".into()));
}

#[test]
fn spaces_at_the_start_count_and_those_at_the_end_do_not() {
    assert!(!DAY.trims_lines(), "the loader would drop a top row of spaces");
    for input in ["\n  />-<\\\n  \\->-/", "  \n  />-<\\   \n  \\->-/ "] {
        let mine = parse(input).unwrap();
        assert_eq!((part1(&mine), part2(&mine)), (Ok("4,1".into()), Ok("5,2".into())));
        assert_eq!(last_frame(&DAY, input, Part::Two).count, "1");
    }
}

#[test]
fn faults_are_named() {
    let derailed = refusal(part1(&parse("<->--").unwrap()));
    assert_eq!(derailed, "line 1, column 1: a cart runs off the track from here");
    assert!(refusal(parse("->\n-x")).starts_with("line 2, column 2: expected track"));
    assert!(refusal(part2(&parse("><").unwrap())).contains("in pairs"));
    let mine = parse("/>\\/>\\\n\\-/\\-/").unwrap();
    let mut traffic = Traffic { moves: Budget::new(99), ..Traffic::new(&mine) };
    assert!(refusal((0..99).try_for_each(|_| traffic.tick())).contains("limit of 99"));
}

#[test]
fn loops_side_by_side_are_drawn_apart() {
    let drawn = show::drawn(&parse("/>\\/-\\\n\\-/\\</").unwrap().map);
    let cell = |x, y| if drawn.contains(&advent_grid::Point::new(x, y)) { '#' } else { ' ' };
    let rows = [0, 1, 2].map(|y| (0..11).map(|x| cell(x, y)).collect::<String>());
    assert_eq!(rows, ["##### #####", "#   # #   #", "##### #####"]);
}
