use advent_algo::search::breadth_first;
use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn half_presses_do_not_count() {
    let machines = parse("[##.] (0,1) (1,2) (0,2) (2) {1000000001,1000000001,1000000001}").unwrap();
    assert_eq!((part1(&machines), part2(&machines)), (Ok(1), Ok(1_500_000_002)));
    let machines = parse("[#] (0) {1}\n[#..] (0,1) (1,2) (0,2) {1,1,1}").unwrap();
    assert_eq!(refusal(part1(&machines)), "line 2, column 1: no presses set these lights");
    assert_eq!(refusal(part2(&machines)), "line 2, column 1: no presses reach these counters");
}

#[test]
fn refuses_machines_that_do_not_fit_together() {
    assert!(refusal(parse("[#] (0) (1) {1}")).starts_with("line 1, column 10"));
    assert!(refusal(parse("[#] (0,0) {1}")).contains("twice"));
    assert!(refusal(parse("[#] (0) {1,1}")).contains("as many counters"));
}

#[test]
fn agrees_with_pressing_one_button_at_a_time() {
    for_seeds(400, |rng| {
        let buttons = (0..rng.usize(1..10)).map(|_| rng.u32(1..32)).collect_vec();
        let goal = [(); 5].map(|()| rng.u32(1..5));
        let machines =
            [Machine { lights: rng.u32(..32), buttons: buttons.clone(), counters: goal.into() }];
        let toggle = |&lights: &u32| buttons.iter().map(move |button| lights ^ button);
        let route = breadth_first([machines[0].lights], toggle, |&it| it == 0).unwrap();
        assert_eq!(part1(&machines).ok(), route.map(|route| route.cost));
        let press = |&now: &[u32; 5]| {
            let next = buttons
                .iter()
                .map(move |button| std::array::from_fn(|it| now[it] + (button >> it & 1)));
            next.filter(|next: &[u32; 5]| next.iter().zip(goal).all(|(&now, most)| now <= most))
        };
        let route = breadth_first([[0; 5]], press, |&it| it == goal).unwrap();
        let fewest = route.map(|route| route.cost);
        assert_eq!(part2(&machines).ok(), fewest);
        assert_eq!(part1_plain(&machines), part1(&machines));
        assert_eq!(part2_plain(&machines), part2(&machines));
        assert_eq!(total(&machines, MOST_STEPS, fast::simplex::by_branching).ok(), fewest);
    });
}

#[test]
fn many_spare_buttons_and_high_goals_are_solved() {
    for_seeds(100, |rng| {
        let mut machines = parse(&sample::machine(rng, 10, 18, 10_000)).unwrap();
        let fewest = part2(&machines).unwrap();
        machines[0].buttons.reverse();
        assert_eq!(part2(&machines), Ok(fewest));
    });
}

#[test]
fn cuts_agree_with_branching_on_machines_of_real_size() {
    for_seeds(400, |rng| {
        let machines = parse(&sample::machine(rng, 10, 13, 100)).unwrap();
        assert_eq!(
            part2(&machines).unwrap(),
            total(&machines, MOST_STEPS, fast::simplex::by_branching).unwrap()
        );
    });
}
