use advent_grid::{Direction, Grid, Point};
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

fn tile_by_tile(map: &mut Grid<u8>, at: Point, is_slippery: bool) -> Option<u64> {
    let tile = *map.get(at).filter(|&&tile| tile != b'#')?;
    if at.y as usize == map.height() - 1 {
        return Some(0);
    }
    map[at] = b'#';
    let slope = Direction::from_arrow(tile).filter(|_| is_slippery);
    let ways = Direction::ALL.into_iter().filter(|&way| slope.is_none_or(|slope| slope == way));
    let longest = ways.filter_map(|way| tile_by_tile(map, at + way, is_slippery)).max();
    map[at] = tile;
    longest.map(|steps| steps + 1)
}

#[test]
fn agrees_with_trying_every_hike_over_open_ground() {
    for_seeds(500, |rng| {
        let (width, height) = (rng.i64(1..7), rng.i64(2..8));
        let ends = [0, height - 1].map(|y| Point::new(rng.i64(0..width), y));
        let mut map =
            Grid::from_fn(width as usize, height as usize, |at| match at.y % (height - 1) {
                0 => {
                    if ends.contains(&at) {
                        b'.'
                    } else {
                        b'#'
                    }
                }
                _ => *b"####^>v<v".get(rng.usize(..24)).unwrap_or(&b'.'),
            });
        let trails = parse(&map.text()).unwrap();
        assert_eq!(part1(&trails).ok(), tile_by_tile(&mut map, ends[0], true));
        let dry = tile_by_tile(&mut map, ends[0], false);
        assert_eq!((frontier::longest_hike(&trails), part2_plain(&trails).ok()), (dry, dry));
    });
}

#[test]
fn a_slope_can_bar_the_only_way() {
    let trails = parse(".\n^\n.").unwrap();
    assert_eq!(refusal(part1(&trails)), "no hike reaches the bottom row");
    assert_eq!(part2(&trails), Ok(2));
}

#[test]
fn there_is_one_way_in() {
    assert_eq!(refusal(parse("..\n.#")), "line 1, column 1: this row must have exactly one gap");
}
