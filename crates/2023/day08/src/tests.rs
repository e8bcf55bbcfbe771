use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn agrees_with_walking_together() {
    for_seeds(500, |rng| {
        let names = ["AAA", "BA", "CA", "ZZZ", "EZ", "FZ", "G"];
        let forks = names.map(|_| [rng.usize(..7), rng.usize(..7)]);
        let turns: Vec<_> = (0..rng.u8(1..4)).map(|_| rng.usize(..2)).collect();
        let node =
            |(name, [a, b]): (&&str, [usize; 2])| format!("{name} = ({}, {})", names[a], names[b]);
        let nodes: Vec<_> = names.iter().zip(forks).map(node).collect();
        let text: String = turns.iter().map(|&turn| ['L', 'R'][turn]).collect();
        let mut ghosts = [0, 1, 2];
        let walked = turns.iter().cycle().take(1100).position(|&turn| {
            ghosts = ghosts.map(|node| forks[node][turn]);
            ghosts.iter().all(|&node| names[node].ends_with('Z'))
        });
        let input = format!("{text}\n\n{}", nodes.join("\n"));
        let network = parse(&input).unwrap();
        assert_eq!(part2(&network).ok(), walked.map(|index| index as u64 + 1));
        assert_eq!(part2_plain(&network), part2(&network));
    });
}

#[test]
fn the_goal_may_be_out_of_reach() {
    let nodes = "AAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)";
    assert_eq!(part1(&parse(&format!("LLLR\n\n{nodes}")).unwrap()), Ok(4));
    assert_eq!(
        refusal(part1(&parse(&format!("L\n\n{nodes}")).unwrap())),
        "the walk never reaches `ZZZ`"
    );
}

#[test]
fn each_node_is_described_once() {
    assert_eq!(refusal(parse("L\n\nA = (A, B)")), "line 3, column 9: `B` is not described");
    assert_eq!(
        refusal(parse("L\n\nA = (A, A)\nA = (A, A)")),
        "line 4, column 1: `A` is described twice"
    );
}

#[test]
fn more_ghosts_than_walk_abreast_all_count() {
    // A ring of each length from 2 to 9, in which the goal comes just before the start.
    let ring = |length: usize| {
        let ending = move |place| {
            if place == 0 {
                "A"
            } else if place == length - 1 {
                "Z"
            } else {
                ""
            }
        };
        let name = move |place| format!("{length}{place}{}", ending(place));
        (0..length)
            .map(move |place| format!("\n{} = ({1}, {1})", name(place), name((place + 1) % length)))
    };
    let nodes: String = (2..=9).flat_map(ring).collect();
    assert_eq!(part2(&parse(&format!("L\n{nodes}")).unwrap()), Ok(2520 - 1));
}

#[test]
fn a_near_goal_is_found_though_the_cycle_is_too_long_to_measure() {
    // The ring and the turns have no common factor, so the walk repeats after their product.
    let ring = (0..1000).map(|node| format!("{node} = ({0}, {0})", node + 1)).collect::<Vec<_>>();
    let ends = "AAA = (ZZZ, ZZZ)\nZZZ = (0, 0)\n1000 = (AAA, AAA)";
    let input = format!("{}\n\n{ends}\n{}", "L".repeat(20_000), ring.join("\n"));
    let network = parse(&input).unwrap();
    assert_eq!(part1(&network), Ok(1));
    let ghosts = network.ghosts().unwrap();
    let Err(error) = ghosts.arrivals(ghosts.starts[0], &mut Budget::new(100_000)) else {
        panic!("the cycle is longer than that");
    };
    assert_eq!(ghosts.meeting(Err(error)), Ok(1));
}
