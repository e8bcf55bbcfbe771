use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;

fn scan(lights: impl Fn(usize) -> bool, image: &str) -> Scan {
    let algorithm: String = (0..512).map(|square| if lights(square) { '#' } else { '.' }).collect();
    parse(&format!("{algorithm}\n\n{image}")).unwrap()
}

#[test]
fn a_blur_grows_a_pixel_into_a_square() {
    let blur = scan(|square| square != 0, "#");
    assert_eq!((part1(&blur), part2(&blur)), (Ok(5 * 5), Ok(101 * 101)));
}

#[test]
fn a_negative_is_finite_every_other_step() {
    let negative = scan(|square| square & 0b000_010_000 == 0, "#.\n##");
    assert_eq!(part2(&negative), Ok(3));
    assert_eq!(
        refusal(lit_after(&negative, 3)),
        "infinitely many pixels are lit after step 3, as the background is"
    );
}

#[test]
fn the_algorithm_may_be_wrapped() {
    let blur = format!(".{}", "#".repeat(511));
    let rows: Vec<_> = (0..512).step_by(70).map(|at| &blur[at..512.min(at + 70)]).collect();
    assert_eq!(part1(&parse(&format!("{}\n\n#", rows.join("\n"))).unwrap()), Ok(25));
}

#[test]
fn an_image_can_go_dark() {
    assert_eq!(part2(&scan(|_| false, "##")), Ok(0));
}

#[test]
fn refuses_a_short_algorithm() {
    assert_eq!(
        refusal(parse("#.#\n\n#")),
        "line 1, column 4: the algorithm has 3 of `#` and `.`, not 512"
    );
}

#[test]
fn agrees_with_the_plain_stepper_on_any_background() {
    for_seeds(40, |rng| {
        let (width, height, steps) = (rng.usize(1..80), rng.usize(1..10), rng.usize(..12));
        let mut noise =
            |width, height| Grid::from_fn(width, height, |_| if rng.bool() { '#' } else { '.' });
        let input = format!("{}\n\n{}", noise(512, 1), noise(width, height));
        let scan = parse(&input).unwrap();
        assert_eq!(fast::lit_after(&scan, steps), lit_after(&scan, steps));
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_a_sample() {
    for_small_samples(&DAY, 1, |input| {
        let scan = parse(input).unwrap();
        assert_eq!(part2(&scan).unwrap(), part2_plain(&scan).unwrap());
    });
}
