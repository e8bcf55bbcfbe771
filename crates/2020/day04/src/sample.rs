//! Passports with shuffled fields. Some lack a field, and some have wild values.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::EYE_COLOURS;

const PASSPORTS: usize = 280;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PASSPORTS * scale).map(|_| passport(rng, 2)).join("\n\n")
}

/// A forged passport has few bad values here, so that one rule often decides.
pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| passport(rng, 6)).join("\n\n")
}

/// Whether every key is a known one, and no value is shorter than real ones are.
pub fn is_realistic(input: &str) -> bool {
    input.split_whitespace().all(|field| match field.split_once(':') {
        Some(("byr" | "iyr" | "eyr", year)) => year.len() == 4,
        Some(("hgt" | "hcl" | "ecl" | "pid" | "cid", value)) => value.len() > 1 || value == "z",
        _ => false,
    })
}

/// If it is forged, about one value in `rarity` is bad.
fn passport(rng: &mut Rng, rarity: u8) -> String {
    let is_forged = rng.u8(..10) < 3;
    let mut fields = Vec::new();
    for (good, bad) in good_fields(rng).into_iter().zip(bad_fields(rng)) {
        if rng.u8(..30) > 0 {
            fields.push(if is_forged && rng.u8(..rarity) == 0 { bad } else { good });
        }
    }
    if fields.is_empty() || rng.bool() {
        fields.push(format!("cid:{}", rng.u16(50..350)));
    }
    rng.shuffle(&mut fields);
    let join =
        |text: String, field: String| text + if rng.u8(..3) == 0 { "\n" } else { " " } + &field;
    fields.into_iter().reduce(join).unwrap_or_default()
}

fn good_fields(rng: &mut Rng) -> [String; 7] {
    let (height, unit) = if rng.u8(..5) > 0 { (150..=193, "cm") } else { (59..=76, "in") };
    [
        format!("byr:{}", rng.u16(1920..=2002)),
        format!("iyr:{}", rng.u16(2010..=2020)),
        format!("eyr:{}", rng.u16(2020..=2030)),
        format!("hgt:{}{unit}", rng.u8(height)),
        format!("hcl:#{:06x}", rng.u32(..1 << 24)),
        format!("ecl:{}", EYE_COLOURS[rng.usize(..7)]),
        format!("pid:{:09}", rng.u32(..1_000_000_000)),
    ]
}

fn bad_fields(rng: &mut Rng) -> [String; 7] {
    let (height, unit) =
        [(59..=76, "cm"), (150..=193, "in"), (59..=193, "")][rng.usize(..3)].clone();
    let colour = format!("#{:06x}", rng.u32(..1 << 24));
    [
        format!("byr:{}", rng.u16(2003..=2030)),
        format!("iyr:{}", rng.u16(1920..2010)),
        format!("eyr:{}", rng.u16(2031..=2040)),
        format!("hgt:{}{unit}", rng.u8(height)),
        format!("hcl:{}", if rng.bool() { "z" } else { &colour[1..] }),
        format!("ecl:{}", if rng.bool() { "red" } else { &colour }),
        format!("pid:{}", rng.u64(1_000_000_000..10_000_000_000)),
    ]
}
