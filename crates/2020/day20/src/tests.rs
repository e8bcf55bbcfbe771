use advent_kernels::simd;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, for_seeds, for_small_samples, last_frame, refusal};
use advent_puzzle::{Part, Rng};

use super::*;

fn fault(input: &str) -> String {
    refusal(parse(input).and_then(|jigsaw| part1(&jigsaw)))
}

/// Cuts `sea` up with random borders, which may repeat, and expects to get it back.
fn reassembles(rng: &mut Rng, sea: &Grid<bool>, side: usize) {
    let width = sea.width() / (side - 2) * (side - 1) + 1;
    let sheet = Grid::from_fn(width, width, |_| rng.bool());
    let (input, corners) = sample::cut(rng, &sheet, sea, side);
    let expected = (Ok(corners), Ok(look_at(sea).roughness));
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
    assert_eq!(look_at(&sea).roughness, 1);
    for_seeds(8, |rng| reassembles(rng, &sea, 35));
}

#[test]
fn samples_fit_together_one_way_and_have_monsters() {
    for_samples(&DAY, 3, |input| {
        let jigsaw = parse(input).unwrap();
        assert_eq!((jigsaw.across, fast::sightings(&jigsaw).unwrap().len()), (12, 8));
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
    assert_eq!(fault(&blank_tiles(9)), "the tiles fit together in more than 64 ways");
    let with_a_stranger = |blanks| blank_tiles(blanks) + "\n\nTile 99:\n###\n###\n###";
    assert_eq!(fault(&with_a_stranger(3)), "the tiles do not fit together");
    let with_no_corner = with_a_stranger(14) + "\n\nTile 98:\n###\n###\n###";
    assert_eq!(
        fault(&with_no_corner),
        "this needs more than the limit of 30000000 tries at fitting a tile"
    );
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
        ("Tile 2:\n...\n...", "line 6, column 1: tile 2 is not 3 cells wide and high"),
        ("Tile 2:\n...\n.o.", "line 8, column 2: expected `#` or `.`, found `o`"),
    ] {
        assert_eq!(refusal(parse(&format!("{}\n\n{second}", blank_tiles(1)))), error);
    }
    assert_eq!(refusal(parse("Tile 1:\n..\n..")), "a tile must be 3 to 64 cells wide");
}

#[test]
fn both_solvers_agree() {
    let check = |input: &str| {
        let jigsaw = parse(input).unwrap();
        assert_eq!(part1_plain(&jigsaw), Ok(part1(&jigsaw).unwrap()));
        assert_eq!(part2_plain(&jigsaw), Ok(part2(&jigsaw).unwrap()));
    };
    for_samples(&DAY, 1, check);
    for_small_samples(&DAY, 10, check);
}

#[test]
fn the_plain_solver_refuses_a_choice() {
    let jigsaw = parse(&blank_tiles(4)).unwrap();
    assert_eq!(
        refusal(part1_plain(&jigsaw)),
        "the borders do not settle how the tiles fit together"
    );
}

#[test]
fn the_picture_ends_with_the_monsters() {
    for_small_samples(&DAY, 2, |input| {
        let still = last_frame(&DAY, input, Part::Two);
        assert_eq!(still.count, part2(&parse(input).unwrap()).unwrap().to_string());
        assert_eq!(still.cells(Colour::Gold), MONSTER.len());
    });
}
