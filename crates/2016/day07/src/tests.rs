use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn a_long_pattern_inside_spoils_the_address() {
    let addresses = ["[x]noon", "noon[x]y[deed]", "oooo[x]", "no[]on", "a[]a", "[oo]", "a"];
    assert_eq!(addresses.map(|text| part1(&parse(text).unwrap())), [1, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn short_patterns_may_overlap_but_hold_no_bracket() {
    let addresses = ["[x]y[nan]nanu[z]ana", "tatot[oto]", "pop[pop]opo", "ooo[ooo]", "a[a]a[][]"];
    assert_eq!(addresses.map(|text| part2(&parse(text).unwrap())), [1, 1, 1, 0, 0]);
    assert_eq!(part2(&parse("pop[pop]").unwrap()), 0);
}

#[test]
fn brackets_pair_up() {
    assert!(refusal(parse("a[b[c]]")).starts_with("line 1, column 4: expected `]`"));
    assert!(refusal(parse("a[b]\nc]")).starts_with("line 2, column 2: expected"));
}

#[test]
fn agrees_with_trying_every_place() {
    for_samples(&DAY, 3, |input| {
        let addresses = parse(input).unwrap();
        assert_eq!(part1(&addresses), part1_plain(&addresses));
        assert_eq!(part2(&addresses), part2_plain(&addresses));
    });
}

#[test]
fn any_other_byte_ends_a_run_of_letters() {
    for byte in 0..=u8::MAX {
        for place in 0..20 {
            let mut text = *b"azazazazazazazazazaz";
            text[place] = byte;
            let wanted = if byte.is_ascii_lowercase() { text.len() } else { place };
            assert_eq!(fast::words::leading_letters(&text), wanted);
        }
    }
}
