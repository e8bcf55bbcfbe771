use std::ops::Range;

use ::md5::{Digest, Md5};

use super::*;
use crate::simd::on_every_level;
use crate::threads::on_any_number_of_cores;

fn reference(text: &str) -> u128 {
    u128::from_be_bytes(Md5::digest(text).into())
}

fn text(length: usize) -> String {
    "Three wise reindeer, 2 sleighs & a star! ".chars().cycle().take(length).collect()
}

fn with_zeros(key: &str, zeros: u32, numbers: Range<u64>) -> Vec<(u64, u128)> {
    let mut found = Vec::new();
    find_with_zeros(&Message::new(key), zeros, numbers, |number, digest| {
        found.push((number, digest));
        None::<()>
    });
    found
}

fn with_zeros_plainly(key: &str, zeros: u32, numbers: Range<u64>) -> Vec<(u64, u128)> {
    let all = numbers.map(|number| (number, reference(&format!("{key}{number}"))));
    all.filter(|(_, digest)| digest.leading_zeros() >= 4 * zeros).collect()
}

#[test]
fn messages_of_every_length_agree_with_the_reference() {
    let texts: Vec<_> = (0..270).map(text).collect();
    let wanted: Vec<_> = texts.iter().map(|text| reference(text)).collect();
    let halves = texts.iter().map(|text| text.split_at(text.len() / 2));
    let messages: Vec<_> = halves.map(|(start, end)| Message::new(start).then(end)).collect();
    assert_eq!(messages.iter().map(Message::digest).collect::<Vec<_>>(), wanted);
    on_every_level(|| assert_eq!(digests(&messages), wanted));
}

#[test]
fn the_digits_may_lie_anywhere_about_a_block_boundary() {
    for key in (0..5).chain(48..69).chain(113..129).map(text) {
        for numbers in [0..30, 950..1050, 9900..10_100, 99_950..100_050] {
            let wanted = with_zeros_plainly(&key, 1, numbers.clone());
            on_every_level(|| assert_eq!(with_zeros(&key, 1, numbers.clone()), wanted));
        }
    }
}

#[test]
fn finds_come_in_order_on_any_number_of_cores() {
    let wanted = with_zeros_plainly("tinsel", 2, 1..60_000);
    on_any_number_of_cores(|| {
        assert_eq!(with_zeros("tinsel", 2, 1..60_000), wanted);
        let first = find_with_zeros(&Message::new("tinsel"), 2, 1..u64::MAX, |n, _| Some(n));
        assert_eq!(first, Some(wanted[0].0));
    });
}

#[test]
fn no_zeros_lets_every_number_through_up_to_the_last() {
    let numbers = u64::MAX - 200..u64::MAX;
    assert_eq!(with_zeros("a", 0, numbers.clone()), with_zeros_plainly("a", 0, numbers));
    assert_eq!(with_zeros("a", 33, 0..2000), []);
}

#[test]
fn stretching_agrees_with_the_reference() {
    for (salt, rehashes, numbers) in [(3, 0, 0..1200), (53, 1, 90..700), (62, 11, 5..205)] {
        let salt = text(salt);
        let stretch = |number| {
            let first = reference(&format!("{salt}{number}"));
            (number, (0..rehashes).fold(first, |digest, _| reference(&format!("{digest:032x}"))))
        };
        let wanted: Vec<_> = numbers.clone().map(stretch).collect();
        let check = || {
            let mut found = Vec::new();
            find_stretched(&Message::new(&salt), rehashes, numbers.clone(), |number, digest| {
                found.push((number, digest));
                None::<()>
            });
            assert_eq!(found, wanted);
        };
        on_every_level(check);
        on_any_number_of_cores(check);
    }
}
