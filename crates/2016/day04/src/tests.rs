use advent_puzzle::testing::{for_small_samples, refusal};

use super::*;

#[test]
fn a_commoner_letter_may_be_missing_from_the_checksum() {
    assert_eq!(part1(&parse("zzz-elfin-1[efiln]\nzzz-elfin-20[zefil]").unwrap()), 20);
}

#[test]
fn ties_go_by_the_alphabet_and_no_letter_is_listed_twice() {
    assert_eq!(part1(&parse("sleigh-1[eghis]\nsleigh-2[eghil]\nsleigh-4[eeghi]").unwrap()), 2);
}

#[test]
fn exactly_one_real_room_is_the_north_poles() {
    let find = |input: &str| part2(&parse(input).unwrap());
    assert_eq!(find("northpole-26[abcde]\nmnqsgonkd-27[ndgkm]"), Ok(27));
    assert_eq!(refusal(find("northpole-27[oehln]")), "no real room has `northpole` in its name");
    assert!(refusal(find("northpole-0[oehln]\nnorthpole-52[oehln]")).starts_with("sectors 0 and"));
}

#[test]
fn a_checksum_has_five_letters() {
    assert!(refusal(parse("elf-1[efl]")).starts_with("line 1, column 7: expected five letters"));
}

#[test]
fn a_letter_that_the_name_lacks_is_not_among_its_commonest() {
    let rooms = parse("tree-9[ertab]").unwrap();
    assert_eq!((part1(&rooms), part1_plain(&rooms)), (0, 0));
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_small_samples(&DAY, 200, |input| {
        let rooms = parse(input).unwrap();
        assert_eq!((part1(&rooms), part2(&rooms)), (part1_plain(&rooms), part2_plain(&rooms)));
    });
}
