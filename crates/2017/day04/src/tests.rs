use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

#[test]
fn anagrams_pass_only_the_first_policy() {
    let phrases = parse("elf sled elf\nstar snow rats\nsleigh").unwrap();
    assert_eq!((part1(&phrases), part2(&phrases)), (2, 1));
}

#[test]
fn the_count_of_each_letter_matters() {
    let input = format!("aaaa b noon non noo\n{} {}", "z".repeat(255), "z".repeat(127));
    assert_eq!(part2(&parse(&input).unwrap()), 2);
}

#[test]
fn bad_words_are_refused() {
    assert!(refusal(parse("fir Yew")).starts_with("line 1, column 5: expected a lower-case word"));
    assert_eq!(refusal(parse(&"z".repeat(256))), "line 1, column 1: the word has over 255 letters");
    let error = refusal(parse(&["elf"; 201].join(" ")));
    assert_eq!(error, "line 1, column 1: the passphrase has over 200 words");
}

#[test]
fn weights_agree_with_sets() {
    let check = |input: &str| {
        let phrases = parse(input).unwrap();
        assert_eq!(part1(&phrases), part1_plain(&phrases));
        assert_eq!(part2(&phrases), part2_plain(&phrases));
    };
    for_samples(&DAY, 2, check);
    for_small_samples(&DAY, 100, check);
}
