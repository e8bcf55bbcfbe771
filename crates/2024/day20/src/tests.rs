use advent_kernels::simd::on_every_level;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn a_cheat_may_start_in_a_dead_end() {
    // The race takes 8 steps, and 6 by way of the squares above `S` and `E`.
    let track = parse(".#.\nS#E\n.#.\n.#.\n...").unwrap();
    assert_eq!([6, 4, 2].map(|least| SAVING.with(least, || part1(&track).unwrap())), [1, 3, 4]);
}

#[test]
fn a_race_may_outgrow_16_bits() {
    let (track, wall) = (".".repeat(20_000), "#".repeat(20_000));
    let track = parse(&format!("S{track}\n{wall}.\nE{track}")).unwrap();
    let expected = part2_plain(&track);
    on_every_level(|| {
        assert_eq!(part1(&track), Ok(20_000 - 49));
        assert_eq!(part2(&track), expected);
    });
}

#[test]
fn no_cheat_saves_more_than_the_whole_race() {
    let track = parse("S#E\n...").unwrap();
    for least in [5, 1_000_000] {
        assert_eq!(SAVING.with(least, || part2(&track)), Ok(0));
    }
}

#[test]
fn the_track_must_join_its_ends() {
    assert!(refusal(part1(&parse("S#E").unwrap())).contains("no track"));
}

#[test]
fn rings_agree_with_single_cheats() {
    for_seeds(20, |rng| {
        let maze = Grid::maze(rng.usize(2..20), rng.usize(1..9), |choices| rng.usize(..choices));
        let mut map = maze.map(|&is_open| if is_open { b'.' } else { b'#' });
        let last = map.cells().len() - 1;
        (map.cells_mut()[0], map.cells_mut()[last]) = (b'S', b'E');
        let track = parse(&map.text()).unwrap();
        SAVING.with(rng.i32(1..20), || {
            let expected = (part1_plain(&track), part2_plain(&track));
            on_every_level(|| assert_eq!((part1(&track), part2(&track)), expected));
        });
    });
}

#[test]
fn the_picture_lights_the_squares_where_good_cheats_begin() {
    let last = SAVING.with(4, || last_frame(&DAY, "S...\n###.\nE...", Part::One));
    assert_eq!((last.count.as_str(), last.cells(Colour::Glow(9))), ("2", 2));
}
