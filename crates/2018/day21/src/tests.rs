use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

const ENDING: &str = "eqrr 0 2 3\naddr 3 5 5\nseti 0 0 5";

#[test]
fn a_value_may_repeat_before_the_program_does() {
    // Register 1 counts round from 1 to 7 and 0, and the values are 0, 0, 0, 4, 4, 4, 4, 0.
    let source = format!("#ip 5\nseti 0 0 1\naddi 1 1 1\nbani 1 7 1\nbani 1 4 2\n{ENDING}");
    let activation = parse(&source).unwrap();
    assert_eq!((part1(&activation), part2(&activation)), (Ok(0), Ok(4)));
}

#[test]
fn agrees_with_the_hash_under_any_naming() {
    for_seeds(10, |rng| {
        let (basis, mask) = (rng.u64(..1 << 18), (1_u64 << 18) - 1);
        let hash = |&last: &u64| -> Option<u64> {
            let mix = |hash: u64, shift: u32| {
                (hash + ((last | 65536) >> shift & 255)) * sample::MULTIPLIER
            };
            Some([0, 8, 16].into_iter().fold(basis, |hash, shift| mix(hash, shift) & mask))
        };
        let values = std::iter::successors(hash(&0), hash).take(5000).unique().collect_vec();
        let activation = parse(&sample::assemble(rng, basis, mask)).unwrap();
        assert_eq!(part1(&activation), Ok(values[0]));
        assert_eq!(part2(&activation).ok(), values.last().copied());
        assert!(activation.program.rehash(activation.comparison).is_some());
        assert_eq!(part2_plain(&activation), part2(&activation));
    });
}

#[test]
fn a_hash_of_another_shape_is_interpreted() {
    let source = sample::assemble(&mut advent_puzzle::Rng::with_seed(1), 77, (1 << 18) - 1);
    let (known, other) = (parse(&source).unwrap(), parse(&source.replace("bori", "addi")).unwrap());
    assert!(other.program.rehash(other.comparison).is_none());
    assert_ne!(part2(&other).unwrap(), part2(&known).unwrap());
}

#[test]
fn refuses_other_uses_of_register_0() {
    assert!(refusal(parse(&format!("#ip 5\naddi 0 1 2\n{ENDING}"))).ends_with("used 2 times"));
    let greater = format!("#ip 5\nseti 1 0 2\n{}", ENDING.replace("eqrr", "gtrr"));
    assert!(refusal(parse(&greater)).starts_with("line 3, column 1"));
    let leaving = parse(&format!("#ip 5\nseti 9 0 5\n{ENDING}")).unwrap();
    assert_eq!(refusal(part1(&leaving)), "the program halts whatever register 0 holds");
}
