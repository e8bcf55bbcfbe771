use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_seeds, for_small_samples, last_frame, refusal};
use advent_puzzle::{Part, Rng};

use super::fast::spinner::Spinner;
use super::*;

fn arrangement(platform: &Platform) -> fast::Arrangement {
    let word =
        |cells: &[u8]| cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == b'O'));
    platform.0.rows().flat_map(|row| row.chunks(64).map(word)).collect()
}

fn scattered(rng: &mut Rng, width: usize, height: usize) -> Platform {
    Platform(Grid::from_fn(width, height, |_| b"O#...."[rng.usize(..6)]))
}

#[test]
fn square_rocks_stop_round_ones() {
    assert_eq!(part1(&parse(".#\nO.\nOO").unwrap()), 3 + 2 + 2);
}

#[test]
fn the_spinner_agrees_with_rolling_each_rock() {
    let rng = &mut Rng::with_seed(1);
    for (width, height) in [(1, 1), (3, 255), (64, 16), (65, 17), (130, 70)] {
        let platform = scattered(rng, width, height);
        on_every_level(|| {
            let (mut plain, mut spinner) = (platform.clone(), Spinner::new(&platform.0).unwrap());
            for _ in 0..3 {
                plain = plain.spun();
                assert_eq!(spinner.spin(), arrangement(&plain));
            }
        });
    }
}

#[test]
fn the_phase_of_the_cycle_matters() {
    // The picture makes every spin, so it knows the load without looking it up.
    for_seeds(30, |rng| {
        let platform = scattered(rng, 12, 11);
        let shown = |part| last_frame(&DAY, &platform.0.text(), part).count.parse().unwrap();
        assert_eq!((part1(&platform), part2(&platform)), (shown(Part::One), Ok(shown(Part::Two))));
    });
}

#[test]
fn a_platform_may_be_too_long_for_the_spinner() {
    assert_eq!(part2(&parse(&("O\n".repeat(300) + ".")).unwrap()), Ok(300 * 301 / 2));
}

#[test]
fn refuses_other_symbols() {
    assert_eq!(refusal(parse("O0")), "line 1, column 2: expected `O`, `#` or `.`, found `0`");
}

#[test]
fn both_solvers_agree() {
    for_small_samples(&DAY, 100, |input| {
        let platform = parse(input).unwrap();
        assert_eq!(part2(&platform), part2_plain(&platform));
    });
}
