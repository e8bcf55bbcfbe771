use advent_grid::{Direction, Grid};
use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

/// The first crash and the last cart, as far as 300 ticks show them.
fn by_the_rules(input: &str) -> [Option<String>; 2] {
    let map: Grid<u8> = input.parse().unwrap();
    let cart = |(at, &symbol)| Some((at, Direction::from_arrow(symbol)?, 0, true));
    let (mut carts, mut first) = (map.iter().filter_map(cart).collect_vec(), None);
    for _ in 0..300 {
        carts.sort_by_key(|(at, ..)| (at.y, at.x));
        for index in 0..carts.len() {
            let (from, heading, crossings, true) = carts[index] else { continue };
            let (at, sideways) = (from + heading, if heading.step().x == 0 { 1 } else { -1 });
            let (turn, crossed) = match map[at] {
                b'/' => (sideways, 0),
                b'\\' => (-sideways, 0),
                b'+' => (crossings % 3 - 1, 1),
                _ => (0, 0),
            };
            let hit = carts.iter().position(|other| other.3 && other.0 == at);
            carts[index] = (at, heading.turn(turn), crossings + crossed, hit.is_none());
            if let Some(other) = hit {
                carts[other].3 = false;
                first.get_or_insert(format!("{},{}", at.x, at.y));
            }
        }
        carts.retain(|cart| cart.3);
        if let [(at, ..)] = carts[..] {
            return [first, Some(format!("{},{}", at.x, at.y))];
        }
    }
    [first, None]
}

#[test]
fn agrees_with_the_rules_in_heavy_traffic() {
    for_seeds(200, |rng| {
        let carts = rng.usize(1..22) * 2 + 1;
        let input = sample::lay_out(rng, 14, carts);
        let mine = parse(&input).unwrap();
        for (expected, part) in by_the_rules(&input).into_iter().zip([part1, part2]) {
            assert!(expected.is_none() || part(&mine).ok() == expected, "{input}");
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
    let mut traffic = Traffic { moves: MOST_MOVES - 99, ..Traffic::new(&mine) };
    assert!(refusal((0..99).try_for_each(|_| traffic.advance())).contains("still running"));
}

#[test]
fn loops_side_by_side_are_drawn_apart() {
    let drawn = parse("/>\\/-\\\n\\-/\\</").unwrap().tracks.drawn();
    let cell = |x, y| if drawn.contains(&advent_grid::Point::new(x, y)) { '#' } else { ' ' };
    let rows = [0, 1, 2].map(|y| (0..11).map(|x| cell(x, y)).collect::<String>());
    assert_eq!(rows, ["##### #####", "#   # #   #", "##### #####"]);
}
