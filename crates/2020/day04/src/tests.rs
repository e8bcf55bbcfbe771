use std::collections::HashMap;

use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

use super::*;

const GOOD: &str = "byr:1961 iyr:2014 eyr:2026 hgt:171cm hcl:#09af3c ecl:hzl pid:004200917";

fn solve(input: &str) -> (usize, usize) {
    let batch = parse(input).unwrap();
    (part1(&batch), part2(&batch))
}

fn inspect_plainly(input: &str) -> (usize, usize) {
    let within = |text: &str, low, high| text.parse::<u32>().is_ok_and(|n| low <= n && n <= high);
    let made_of = |text: &str, length, set: &str| {
        text.len() == length && text.chars().all(|c| set.contains(c))
    };
    let complete = input
        .split("\n\n")
        .map(|text| text.split_whitespace().map(|field| field.split_once(':').unwrap()))
        .map(|fields| fields.filter(|(key, _)| *key != "cid").collect::<HashMap<_, _>>())
        .filter(|fields| fields.len() == 7)
        .collect_vec();
    let valid = complete.iter().filter(|fields| {
        within(fields["byr"], 1920, 2002)
            && within(fields["iyr"], 2010, 2020)
            && within(fields["eyr"], 2020, 2030)
            && (fields["hgt"].strip_suffix("cm").is_some_and(|cm| within(cm, 150, 193))
                || fields["hgt"].strip_suffix("in").is_some_and(|inches| within(inches, 59, 76)))
            && fields["hcl"]
                .strip_prefix('#')
                .is_some_and(|hex| made_of(hex, 6, "0123456789abcdef"))
            && "amb blu brn gry grn hzl oth".split(' ').contains(&fields["ecl"])
            && made_of(fields["pid"], 9, "0123456789")
    });
    (complete.len(), valid.count())
}

#[test]
fn every_limit_holds_on_both_sides_and_spoils_only_its_passport() {
    for (key, good, bad) in [
        ("byr", "1920 2002", "1919 2003 01990 +1990 19x0 99999999999999999999"),
        ("iyr", "2010 2020", "2009 2021"),
        ("eyr", "2020 2030", "2019 2031"),
        ("hgt", "150cm 193cm 59in 76in", "149cm 194cm 58in 77in 60cm 160in 160 cm +60in 65696cm"),
        ("hcl", "#000000 #99aaff", "#00000 #0000000 0000000 #00000g #00000A #0000é"),
        ("ecl", "amb blu brn gry grn hzl oth", "am ambb red"),
        // The last space makes an empty value.
        ("pid", "000000000 999999999", "12345678 1234567890 12345678a "),
    ] {
        let others = GOOD.split(' ').filter(|field| !field.starts_with(key)).join("\n");
        assert_eq!(solve(&others), (0, 0), "without {key}");
        for (values, valid) in [(good, 2), (bad, 1)] {
            for value in values.split(' ') {
                let input = format!("{key}:{value} {others}\n\n{GOOD}");
                assert_eq!(solve(&input), (2, valid), "{key}:{value}");
            }
        }
    }
}

#[test]
fn other_keys_neither_help_nor_harm() {
    assert_eq!(solve(&format!("cid:5 {GOOD} zip:8")), (1, 1));
    assert_eq!(solve(&GOOD.replace("pid", "cid")), (0, 0));
}

#[test]
fn text_that_is_not_passports_is_placed() {
    assert_eq!(
        refusal(parse(&format!("{GOOD}\ncid:1 hgt:60in"))),
        "line 2, column 7: the passport already has `hgt`"
    );
    assert!(refusal(parse("byr:1950 2011")).starts_with("line 1, column 10: expected a field"));
}

#[test]
fn agrees_with_inspecting_plainly() {
    for_samples(&DAY, 8, |input| assert_eq!(solve(input), inspect_plainly(input)));
}
