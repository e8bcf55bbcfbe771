use advent_automata::plain::step_grid;
use advent_grid::{Grid, Point};
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

/// Works on a torus so large that the image never reaches its corner.
fn plain(input: &str, steps: usize) -> Option<usize> {
    let (algorithm, image) = input.split_once("\n\n").unwrap();
    let image = parse_all(Grid::parser("a pixel", |byte| Some(byte == b'#')), image).unwrap();
    let margin = steps + 1;
    let (width, height) = (image.width() + 2 * margin, image.height() + 2 * margin);
    let offset = Point::new(margin as i64, margin as i64);
    let mut lit = Grid::from_fn(width, height, |point| image.get(point - offset) == Some(&true));
    let square = |centre: Point| {
        (0..9).map(move |index| {
            let x = (centre.x + index % 3 - 1).rem_euclid(width as i64);
            Point::new(x, (centre.y + index / 3 - 1).rem_euclid(height as i64))
        })
    };
    for _ in 0..steps {
        lit = step_grid(&lit, square, |_, pixels| {
            let index = pixels.iter().fold(0, |index, &&lit| 2 * index + usize::from(lit));
            algorithm.as_bytes()[index] == b'#'
        });
    }
    (!lit[Point::ORIGIN]).then(|| lit.cells().iter().filter(|&&lit| lit).count())
}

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
fn refuses_a_short_algorithm_and_too_many_steps() {
    assert_eq!(
        refusal(parse("#.#\n\n#")),
        "line 1, column 4: the algorithm has 3 of `#` and `.`, not 512"
    );
    let too_many = lit_after(&scan(|_| false, "#"), 1001);
    assert_eq!(refusal(too_many), "1001 steps is more than the limit of 1000");
}

#[test]
fn agrees_with_the_plain_stepper_on_any_background() {
    for_seeds(40, |rng| {
        let (width, height, steps) = (rng.usize(1..80), rng.usize(1..10), rng.usize(..12));
        let mut noise =
            |width, height| Grid::from_fn(width, height, |_| if rng.bool() { '#' } else { '.' });
        let input = format!("{}\n\n{}", noise(512, 1), noise(width, height));
        assert_eq!(lit_after(&parse(&input).unwrap(), steps).ok(), plain(&input, steps));
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_a_sample() {
    for_samples(&DAY, 1, |input| {
        assert_eq!(part2(&parse(input).unwrap()), Ok(plain(input, 50).unwrap()));
    });
}
