use advent_puzzle::testing::{for_samples, refusal};

use super::*;

/// Every path to the vault, with each one hashed from its start.
fn paths(passcode: &str) -> Vec<String> {
    let (mut found, mut open) = (Vec::new(), vec![(String::new(), 0, 0)]);
    while let Some((path, x, y)) = open.pop() {
        if (x, y) == (3, 3) {
            found.push(path);
        } else if (0..4).contains(&x) && (0..4).contains(&y) {
            let digest = format!("{:032x}", Message::new(format!("{passcode}{path}")).digest());
            let ways = [('U', x, y - 1), ('D', x, y + 1), ('L', x - 1, y), ('R', x + 1, y)];
            let ways = ways.into_iter().zip(digest.chars()).filter(|&(_, digit)| digit > 'a');
            open.extend(ways.map(|((letter, x, y), _)| (format!("{path}{letter}"), x, y)));
        }
    }
    found
}

#[test]
fn agrees_with_hashing_each_path_whole() {
    for_samples(&DAY, 1, |input| {
        let (passcode, paths) = (parse(input).unwrap(), paths(input));
        let shortest = part1(&passcode).unwrap();
        assert!(paths.contains(&shortest) && paths.iter().all(|path| path.len() >= shortest.len()));
        assert_eq!(part2(&passcode).ok(), paths.iter().map(String::len).max());
        assert_eq!(
            (part1_plain(&passcode), part2_plain(&passcode)),
            (Ok(shortest), part2(&passcode))
        );
    });
}

#[test]
fn a_tie_for_the_shortest_path_is_refused() {
    let paths = paths("knot129");
    let fewest_steps = paths.iter().map(String::len).min().unwrap();
    assert_eq!(paths.iter().filter(|path| path.len() == fewest_steps).count(), 2);
    assert_eq!(refusal(part1(&parse("knot129").unwrap())), "2 paths tie for the shortest");
}

#[test]
fn the_first_room_may_be_locked() {
    let is_locked = |passcode: &String| Message::new(passcode).digest() >> 112 & 0x0808 == 0;
    let passcode = (0..100).map(|number| format!("bolt{number}")).find(is_locked).unwrap();
    let passcode = parse(&passcode).unwrap();
    assert_eq!(
        [refusal(part1(&passcode)), refusal(part2(&passcode))],
        ["no path reaches the vault"; 2]
    );
}
