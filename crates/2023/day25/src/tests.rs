use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn agrees_with_trying_every_split() {
    for_seeds(600, |rng| {
        let (components, half) = (rng.usize(2..10), rng.u32(..));
        let mut wires: Vec<_> = (0..components).array_combinations().collect();
        let is_cut = |side: u32, [a, b]: [usize; 2]| (side >> a ^ side >> b) & 1 == 1;
        wires.retain(|&wire| rng.u8(..20) < if is_cut(half, wire) { 4 } else { 19 });
        let is_small =
            |&side: &u32| wires.iter().filter(|&&wire| is_cut(side, wire)).count() <= CUT;
        let only = (1..1 << (components - 1)).filter(is_small).exactly_one().ok();
        let only =
            only.filter(|&side| wires.iter().filter(|&&wire| is_cut(side, wire)).count() == CUT);
        let size = only.map(|side| side.count_ones() as usize);
        let product = size.map(|size| (size * (components - size)) as u64);
        let network = Network { components, wires };
        assert_eq!((part1(&network).ok(), part1_plain(&network).ok()), (product, product));
    });
}

const FIVE: &str = "a: b c d e\nb: c d e\nc: d e\nd: e";

#[test]
fn the_cut_wires_may_share_a_component() {
    let other = FIVE.to_uppercase();
    assert_eq!(part1(&parse(&format!("{FIVE}\n{other}\na: A B C")).unwrap()), Ok(25));
}

#[test]
fn there_is_exactly_one_cut() {
    let fault = |more| refusal(part1(&parse(&format!("{FIVE}{more}")).unwrap()));
    assert_eq!(fault(""), "no three wires split the network");
    assert_eq!(fault("\nx: a b"), "cutting fewer than three wires splits the network");
    assert_eq!(fault("\nx: a b c\ny: a b c"), "several sets of three wires split the network");
}
