use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_passwords_follow_from_the_digests_as_text() {
    let mut digests = Vec::new();
    let mut seen = [false; LENGTH];
    find_with_zeros(&Message::new("chimney"), ZEROS, 0..LAST_NUMBER, |number, _| {
        let text = format!("{:032x}", Message::new(format!("chimney{number}")).digest());
        if let Some(place) = "01234567".find(&text[5..6]) {
            seen[place] = true;
        }
        digests.push(text);
        (seen == [true; LENGTH]).then_some(())
    });
    let at = |place| digests.iter().find(|text| text.starts_with(&format!("00000{place}")));
    let door = parse("chimney").unwrap();
    assert_eq!(part2(&door), Ok((0..LENGTH).map(|place| &at(place).unwrap()[6..7]).collect()));
    assert_eq!(part1(&door), Ok(digests[..LENGTH].iter().map(|text| &text[5..6]).collect()));
}

#[test]
fn there_is_one_name() {
    assert!(refusal(parse("front door")).starts_with("line 1, column 6: expected the end"));
}
