use advent_puzzle::testing::{for_small_samples, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn the_sign_and_the_digit_are_hashed_too() {
    let step = |text: &str| text.bytes().fold(0, |hash, byte| (hash + u64::from(byte)) * 17 % 256);
    assert_eq!(part1(&parse("elf=7,x-").unwrap()), step("elf=7") + step("x-"));
}

#[test]
fn a_replaced_lens_keeps_its_place_and_a_removed_one_loses_it() {
    assert_eq!(hash(0, b"aq"), 2);
    let twin = (b'a'..=b'z').cartesian_product(b'a'..=b'z').map(<[u8; 2]>::from);
    let twin = twin.filter(|label| hash(0, label) == 2).last().unwrap();
    let power =
        |steps: &str| part2(&parse(&steps.replace('*', str::from_utf8(&twin).unwrap())).unwrap());
    assert_eq!(power("aq=1,*=5,aq=2"), Ok(3 * (2 + 2 * 5)));
    assert_eq!(power("aq=1,*=5,aq-,aq=2"), Ok(3 * (5 + 2 * 2)));
}

#[test]
fn line_breaks_are_ignored() {
    let (wrapped, whole) = (parse("a\nb=\n1\n,\nc\n-").unwrap(), parse("ab=1,c-").unwrap());
    assert_eq!((part1(&wrapped), part2(&wrapped)), (part1(&whole), part2(&whole)));
}

#[test]
fn focal_lengths_start_at_one() {
    assert!(refusal(parse("a=0")).starts_with("line 1, column 3: expected a focal length"));
}

#[test]
fn a_bare_word_can_be_hashed_but_not_followed() {
    let sequence = parse("a-,aq").unwrap();
    assert_eq!(part1(&sequence), u64::from(hash(0, b"a-")) + 2);
    assert_eq!(
        refusal(part2(&sequence)),
        "line 1, column 4: this label has no `=` or `-` after it"
    );
}

#[test]
fn one_table_agrees_with_the_boxes() {
    for_small_samples(&DAY, 200, |input| {
        let sequence = parse(input).unwrap();
        assert_eq!(part1(&sequence), part1_plain(&sequence));
        assert_eq!(part2(&sequence), part2_plain(&sequence));
    });
}

#[test]
fn labels_that_begin_alike_are_told_apart() {
    for input in ["ab=1,abb=2,abbbbbb=3,abbbbbc=4,ab-", "abcdefgh=1,abcdefgi=2,abcdefgh-"] {
        let sequence = parse(input).unwrap();
        assert_eq!(part2(&sequence), part2_plain(&sequence));
    }
}

#[test]
fn a_final_newline_is_no_part_of_a_bare_word() {
    let sequence = parse("aq\n").unwrap();
    assert_eq!((part1(&sequence), part1_plain(&sequence)), (2, 2));
}
