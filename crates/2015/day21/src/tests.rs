use advent_puzzle::testing::refusal;

use super::*;

fn boss(hit_points: u32, damage: u32, armour: u32) -> Fighter {
    parse(&format!("Hit Points: {hit_points}\nDamage: {damage}\nArmor: {armour}")).unwrap()
}

#[test]
fn the_first_blow_settles_an_even_fight() {
    assert_eq!(fights(&boss(1, 1, 1)).count(), 660);
    assert_eq!(part1(&boss(100, 4, 0)), Ok(8));
    assert_eq!(part1(&boss(101, 4, 0)), Ok(10));
}

#[test]
fn every_blow_does_some_harm() {
    assert_eq!(refusal(part2(&boss(100, 0, 99))), "every outfit beats the boss");
    assert_eq!(refusal(part1(&boss(101, 0, 99))), "no outfit beats the boss");
    assert_eq!(part2(&boss(101, 0, 99)), Ok(356));
}
