use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;

/// Tries every way to deal the packages into three groups.
fn by_dealing(weights: &[u64]) -> Option<u128> {
    let first_group = |deal: u32| {
        let group = |which| {
            let members =
                (0..).zip(weights).filter(move |&(at, _)| deal / 3_u32.pow(at) % 3 == which);
            members.map(|(_, &weight)| u128::from(weight))
        };
        let is_even = (0..3).map(|which| group(which).sum::<u128>()).all_equal();
        is_even.then(|| (group(0).count(), group(0).product()))
    };
    (0..3_u32.pow(weights.len() as u32)).filter_map(first_group).min().map(|best| best.1)
}

#[test]
fn a_first_group_must_leave_a_rest_that_splits() {
    // 34 + 18 + 2 is a third too, with a smaller product, but what it leaves has no halves.
    let packages = parse(&[34, 31, 30, 22, 18, 13, 7, 5, 2].iter().join("\n")).unwrap();
    assert_eq!(part1(&packages), Ok(30 * 22 * 2));
    let uneven = parse("6\n4\n4\n4").unwrap();
    assert_eq!(refusal(part1(&uneven)), "the packages do not make 3 groups of equal weight");
}

#[test]
fn the_product_may_pass_64_bits() {
    let packages = parse(&["4000000000"; 12].join("\n")).unwrap();
    assert_eq!(part2(&packages), Ok(64 * 10_u128.pow(27)));
    assert_eq!(
        refusal(part1(&parse(&["4000000000"; 15].join("\n")).unwrap())),
        "the product does not fit 128 bits"
    );
}

#[test]
fn agrees_with_every_way_to_deal() {
    for_seeds(150, |rng| {
        let mut weights: Vec<_> = (0..rng.u8(3..9)).map(|_| rng.u64(1..12)).collect();
        weights[0] += 2 * weights.iter().sum::<u64>() % 3;
        let packages = parse(&weights.iter().join("\n")).unwrap();
        assert_eq!(part1(&packages).ok(), by_dealing(&weights));
        assert_eq!(part1_plain(&packages), part1(&packages));
    });
}

#[test]
fn sees_that_two_odd_weights_cannot_make_four_odd_groups() {
    let mut weights = (1..=20).map(|half| 2 * half).chain([43, 45]);
    let packages = parse(&weights.join("\n")).unwrap();
    assert_eq!(refusal(part2(&packages)), "the packages do not make 4 groups of equal weight");
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_small_samples(&DAY, 50, |input| {
        let packages = parse(input).unwrap();
        assert_eq!(part1(&packages), part1_plain(&packages));
        assert_eq!(part2(&packages), part2_plain(&packages));
    });
}
