use advent_grid::{Grid, Point};
use advent_kernels::simd;
use advent_puzzle::Rng;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::picture::MONSTER;
use super::*;

/// The roughness of a sea whose monsters face the usual way.
fn roughness(sea: &Grid<bool>) -> u64 {
    let mut calm = sea.clone();
    for corner in sea.points() {
        let cells = MONSTER.map(|(x, y)| corner + Point::new(x, y));
        if cells.iter().all(|&cell| sea.get(cell) == Some(&true)) {
            for cell in cells {
                calm[cell] = false;
            }
        }
    }
    calm.cells().iter().filter(|&&is_marked| is_marked).count() as u64
}

/// Cuts `sea` up with random borders, which may repeat, and expects to get it back.
fn reassembles(rng: &mut Rng, sea: &Grid<bool>, side: usize) {
    let width = sea.width() / (side - 2) * (side - 1) + 1;
    let sheet = Grid::from_fn(width, width, |_| rng.bool());
    let (input, corners) = sample::cut(rng, &sheet, sea, side);
    let expected = (Ok(corners), Ok(roughness(sea)));
    simd::on_every_level(|| {
        let jigsaw = parse(&input).unwrap();
        assert_eq!((part1(&jigsaw), part2(&jigsaw)), expected);
    });
}

fn sea_with(side: usize, corners: &[Point]) -> Grid<bool> {
    let mut sea = Grid::from_fn(side, side, |cell| cell == Point::ORIGIN);
    for (&corner, (x, y)) in corners.iter().cartesian_product(MONSTER) {
        sea[corner + Point::new(x, y)] = true;
    }
    sea
}

fn blank_tiles(count: usize) -> String {
    (1..=count).map(|id| format!("Tile {id}:\n...\n...\n...")).join("\n\n")
}

#[test]
fn any_square_of_any_tiles_goes_back_together() {
    for_seeds(3, |rng| {
        for (across, side) in [(1, 64), (2, 34), (3, 24), (7, 16), (4, 64)] {
            let sea = sample::sea(rng, across * (side - 2));
            reassembles(rng, &sea, side);
        }
    });
}

#[test]
fn borders_that_match_several_tiles_are_searched_through() {
    for_seeds(3, |rng| {
        let sea = sample::sea(rng, 12 * 9);
        reassembles(rng, &sea, 11);
    });
}

#[test]
fn monsters_may_overlap_and_touch_the_edges() {
    let sea = sea_with(66, &[Point::new(46, 63), Point::new(45, 63), Point::new(0, 1)]);
    assert_eq!(roughness(&sea), 1);
    for_seeds(8, |rng| reassembles(rng, &sea, 35));
}

#[test]
fn samples_fit_together_one_way_and_have_monsters() {
    for_samples(&DAY, 8, |input| {
        let jigsaw = parse(input).unwrap();
        assert_eq!((jigsaw.across, jigsaw.arrangements.len()), (12, 1));
        assert!((1400..2400).contains(&part2(&jigsaw).unwrap()));
    });
}

#[test]
fn a_calm_sea_spoils_part_two_alone() {
    let jigsaw = parse("Tile 3:\n#..\n.#.\n.##").unwrap();
    assert_eq!(part1(&jigsaw), Ok(81));
    assert_eq!(refusal(part2(&jigsaw)), "the picture has no sea monster, however it is turned");
}

#[test]
fn refuses_tiles_that_make_no_one_picture() {
    assert_eq!(refusal(parse(&blank_tiles(3))), "3 tiles do not make a square");
    assert_eq!(refusal(parse(&blank_tiles(9))), "the tiles fit together in more than 64 ways");
    let with_a_stranger = |blanks| blank_tiles(blanks) + "\n\nTile 99:\n###\n###\n###";
    assert_eq!(refusal(parse(&with_a_stranger(3))), "the tiles do not fit together");
    let with_no_corner = with_a_stranger(14) + "\n\nTile 98:\n###\n###\n###";
    assert_eq!(refusal(parse(&with_no_corner)), "fitting the tiles takes more than 30000000 steps");
}

#[test]
fn arrangements_must_agree_on_the_corners() {
    for_seeds(1, |rng| {
        // The top left and the middle tile get the same borders, so they can change places.
        let mut sheet = Grid::from_fn(70, 70, |_| rng.bool());
        sheet[Point::new(23, 23)] = sheet[Point::ORIGIN];
        for cell in Grid::filled(24, 24, ()).points() {
            sheet[cell + Point::new(23, 23)] = sheet[cell];
        }
        let (input, _) = sample::cut(rng, &sheet, &sea_with(66, &[]), 24);
        assert_eq!(
            refusal(part1(&parse(&input).unwrap())),
            "the tiles fit together in several ways, with different corners"
        );
    });
}

#[test]
fn refuses_malformed_tiles() {
    for (second, error) in [
        ("Tile 1:\n...\n...\n...", "line 6, column 1: there is already a tile 1"),
        ("Tile 2:\n...\n...", "line 6, column 1: expected a tile of 3 rows, found 2"),
        ("Tile 2:\n...\n.o.", "line 8, column 2: expected `#` or `.`, found `o`"),
    ] {
        assert_eq!(refusal(parse(&format!("{}\n\n{second}", blank_tiles(1)))), error);
    }
    assert_eq!(
        refusal(parse("Tile 1:\n..\n..")),
        "line 2, column 1: a tile must be 3 to 64 cells wide"
    );
}
