use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

fn small(input: &str) -> Result<Image> {
    WIDTH.with(5, || HEIGHT.with(1, || parse(input)))
}

#[test]
fn the_checksum_is_of_the_layer_with_fewest_zeros() {
    assert_eq!(part1(&small("001121122202222").unwrap()), 6);
}

#[test]
fn letters_show_through_clear_layers() {
    for_seeds(3, |rng| {
        assert_eq!(part2(&parse(&sample::image(rng, "YULEY", 9)).unwrap()), Ok("YULEY".into()));
    });
}

#[test]
fn bad_images_are_refused() {
    assert_eq!(refusal(small("0120")), "4 digits do not make whole layers of 5 by 1");
    let image = small("0200007000").unwrap();
    assert_eq!(refusal(part2(&image)), "line 1, column 7: a colour must be 0, 1 or 2");
}
