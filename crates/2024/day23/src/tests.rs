use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_triangle_counts_once_and_only_by_first_letters() {
    let network = parse("tx-ty\nty-tx\nty-zz\nzz-tx\nat-bt\nbt-zz\nat-zz").unwrap();
    assert_eq!(part1(&network), 1);
    assert_eq!(refusal(part2(&network)), "there are several largest groups, of 3 computers");
}

#[test]
fn links_join_two_computers() {
    assert!(refusal(parse("ab-ab")).contains("itself"));
    assert!(refusal(parse("ab-c")).starts_with("line 1, column 5"));
}

#[test]
fn agrees_with_trying_every_group() {
    let names = ["aa", "at", "mm", "ta", "tm", "tz", "ua", "zz"];
    for_seeds(100, |rng| {
        let pairs = names.iter().combinations(2).map(|pair| pair.iter().join("-"));
        let input = pairs.filter(|link| link == "aa-zz" || rng.bool()).join("\n");
        let is_linked = |group: &Vec<&str>| {
            group.iter().combinations(2).all(|pair| input.contains(&pair.iter().join("-")))
        };
        let groups = names.into_iter().powerset().filter(is_linked).collect_vec();
        let triangles =
            groups.iter().filter(|it| it.len() == 3 && it.iter().any(|it| it.starts_with('t')));
        let largest = groups.iter().max_set_by_key(|group| group.len());
        let network = parse(&input).unwrap();
        assert_eq!(part1(&network) as usize, triangles.count());
        assert_eq!(part2(&network).ok(), (largest.len() == 1).then(|| largest[0].join(",")));
        assert_eq!(
            (part1_plain(&network), part2_plain(&network)),
            (part1(&network), part2(&network))
        );
    });
}
