use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, for_small_samples, last_frame, refusal};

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
        let forest = parse(&map.text()).unwrap();
        let icy = tile_by_tile(&mut map, ends[0], true);
        assert_eq!((part1(&forest).ok(), part1_plain(&forest).ok()), (icy, icy));
        let dry = tile_by_tile(&mut map, ends[0], false);
        assert_eq!((fast::longest_either_way(&forest), part2_plain(&forest).ok()), (dry, dry));
    });
}

#[test]
fn a_slope_can_bar_the_only_way() {
    let forest = parse(".\n^\n.").unwrap();
    assert_eq!(refusal(part1(&forest)), "no hike reaches the bottom row");
    assert_eq!(part2(&forest), Ok(2));
}

#[test]
fn there_is_one_way_in() {
    assert_eq!(refusal(parse("..\n.#")), "line 1, column 1: this row must have exactly one gap");
}

#[test]
fn small_samples_need_no_backtracking() {
    for_small_samples(&DAY, 20, |input| {
        let forest = parse(input).unwrap();
        assert_eq!(fast::longest_downhill(&forest), Some(part1_plain(&forest).unwrap()));
        assert_eq!(fast::longest_either_way(&forest), Some(part2_plain(&forest).unwrap()));
    });
}

#[test]
fn the_picture_ends_with_the_longest_hike() {
    let input = "#.###\n#.<.#\n#.#.#\n#...#\n#.###";
    let frames = Part::BOTH.map(|part| last_frame(&DAY, input, part));
    assert_eq!(frames.map(|frame| (frame.step, frame.cells(Colour::Gold))), [(4, 1), (8, 5)]);
}
