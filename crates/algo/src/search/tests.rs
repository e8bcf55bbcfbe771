use std::collections::BTreeSet;

use super::*;

const GOAL: usize = 5;

/// Every way to the goal that visits no node twice, with its cost.
fn every_route(edges: &[Vec<(usize, u64)>], route: &[usize], cost: u64) -> Vec<(u64, Vec<usize>)> {
    let last = route[route.len() - 1];
    if last == GOAL {
        return vec![(cost, route.into())];
    }
    let fresh = edges[last].iter().filter(|(to, _)| !route.contains(to));
    fresh
        .flat_map(|&(to, step)| every_route(edges, &[route, &[to]].concat(), cost + step))
        .collect()
}

#[test]
fn searches_agree_with_trying_every_route() {
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..1000 {
        let mut leaving = || (0..3).map(|_| (rng.usize(..=GOAL), rng.u64(..3))).collect();
        let edges: Vec<Vec<_>> = (0..=GOAL).map(|_| leaving()).collect();
        let all = every_route(&edges, &[0], 0);
        let least = all.iter().map(|(cost, _)| *cost).min();
        let (next, is_goal) = (|&at: &usize| edges[at].clone(), |&at: &usize| at == GOAL);
        let cost = |found: Result<Option<Route<_>>, _>| found.unwrap().map(|route| route.cost);

        assert_eq!(cost(cheapest(0, next, is_goal)), least);
        assert_eq!(cost(a_star(0, next, |_| 0, is_goal)), least);
        // Never too high, but uneven, so that a state must sometimes be gone on from again.
        let left = |at| every_route(&edges, &[at], 0).iter().map(|route| route.0).min();
        let estimates: Vec<_> = (0..=GOAL).map(|at| rng.u64(..=left(at).unwrap_or(9))).collect();
        let led = a_star(0, next, |&at| estimates[at], is_goal).unwrap();
        assert_eq!(led.as_ref().map(|route| route.cost), least);
        assert!(led.is_none_or(|route| all.contains(&(route.cost, route.states))));
        let fewest = all.iter().map(|(_, route)| route.len() as u64 - 1).min();
        assert_eq!(
            cost(breadth_first([0], |at| next(at).into_iter().map(|(to, _)| to), is_goal)),
            fewest
        );

        let best: BTreeSet<_> =
            all.into_iter().filter(|route| Some(route.0) == least).map(|route| route.1).collect();
        let mut found: Vec<_> =
            all_cheapest(0, next, is_goal).unwrap().iter().flat_map(BestRoutes::routes).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(best));
    }
}

#[test]
fn a_route_begins_at_the_nearest_start_even_if_that_is_the_goal() {
    let route_to = |goal| breadth_first([0, 0, 7], |&n| [n + 1], |&n| n == goal).unwrap().unwrap();
    assert_eq!(route_to(9), Route { states: vec![7, 8, 9], cost: 2 });
    assert_eq!(route_to(7), Route { states: vec![7], cost: 0 });
}

#[test]
fn an_endless_search_is_stopped() {
    assert_eq!(breadth_first([0], |&n| [n + 1], |_| false), Err(TooManyStates));
    assert_eq!(cheapest(0, |&n| [(n + 1, 1)], |_| false), Err(TooManyStates));
    assert_eq!(a_star(0, |&n| [(n + 1, 1)], |_| 0, |_| false), Err(TooManyStates));
    assert!(all_cheapest(0, |&n| [(n + 1, 1)], |_| false).is_err());
}
