use advent_algo::search::breadth_first;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, for_seeds, for_small_samples, last_frame, refusal};

use super::*;

/// A search that moves one robot one tile at a time.
fn tile_by_tile(vault: &Vault) -> Option<u64> {
    let map = &vault.0;
    let bit = |tile: u8| if tile.is_ascii_lowercase() { 1_u32 << (tile - b'a') } else { 0 };
    let all: u32 = map.cells().iter().map(|&tile| bit(tile)).sum();
    let next = |(robots, held): &(Vec<Point>, u32)| {
        let mut moves = Vec::new();
        for (robot, &place) in robots.iter().enumerate() {
            for (to, &tile) in map.neighbours4(place).filter(|(_, tile)| **tile != b'#') {
                if !tile.is_ascii_uppercase() || held & bit(tile.to_ascii_lowercase()) != 0 {
                    let mut robots = robots.clone();
                    robots[robot] = to;
                    moves.push((robots, held | bit(tile)));
                }
            }
        }
        moves
    };
    let route = breadth_first([(vault.robots(), 0)], next, |state| state.1 == all);
    route.unwrap().map(|route| route.cost)
}

#[test]
fn agrees_with_single_steps_on_maps_with_loops() {
    for_seeds(150, |rng| {
        let mut tiles = [&b"abcdeABCDF@"[..], &b"@"[..rng.usize(..2)], &[b'#'; 7]].concat();
        tiles.resize(30, b'.');
        rng.shuffle(&mut tiles);
        let vault = parse(&Grid::from_cells(6, tiles).unwrap().text()).unwrap();
        assert_eq!(part1(&vault).ok(), tile_by_tile(&vault));
        assert_eq!(part1(&vault), part1_plain(&vault));
    });
}

#[test]
fn a_door_may_open_a_short_cut() {
    assert_eq!(part1(&parse("a@Ab\n.##.\n....").unwrap()), Ok(4));
    assert_eq!(part1(&parse("a@Bb\n.##.\n....").unwrap()), Ok(8));
}

#[test]
fn four_robots_are_made_or_found() {
    assert_eq!(part2(&parse("a...Ab\n#.@.##\nc....#").unwrap()), Ok(4));
    assert_eq!(part2(&parse("a@#@Ab\n######\nc@#@.#").unwrap()), Ok(4));
}

#[test]
fn bad_vaults_are_refused() {
    assert_eq!(refusal(parse("a@a")), "line 1, column 3: the map has a second `a`");
    assert_eq!(refusal(parse("a.")), "the map must have 1 to 4 entrances");
    assert_eq!(refusal(part1(&parse("@Aa").unwrap())), "some key is out of reach");
    assert!(refusal(part2(&parse("@a").unwrap())).starts_with("the vault needs four entrances"));
}

#[test]
fn the_last_frame_shows_the_answer() {
    for_samples(&DAY, 2, |input| {
        let vault = parse(input).unwrap();
        for (part, answer) in [(Part::One, part1(&vault)), (Part::Two, part2(&vault))] {
            let last = last_frame(&DAY, input, part);
            assert_eq!(Ok(last.step), answer);
            assert_eq!(last.cells(Colour::Red), 0);
            assert_eq!(last.cells(Colour::Green), input.matches(char::is_uppercase).count());
            // A robot may hide the key on which it stands.
            assert!(last.cells(Colour::Gold) + 4 >= input.matches(char::is_lowercase).count());
        }
    });
}

#[test]
fn the_solvers_agree() {
    for_small_samples(&DAY, 50, |input| {
        let vault = parse(input).unwrap();
        assert_eq!(part1(&vault).unwrap(), part1_plain(&vault).unwrap());
        assert_eq!(part2(&vault).unwrap(), part2_plain(&vault).unwrap());
    });
}
