//! Answers as numbers, however they are spelled.

use std::cmp::Ordering;

/// A decimal number of any length.
#[derive(PartialEq, Eq)]
pub(crate) struct Number {
    sign: i8,
    /// How many of the digits stand before the point.
    magnitude: i64,
    /// With no zero at either end.
    digits: String,
}

impl Number {
    /// Reads `100`, `+100`, `0100`, `100.0`, `1e2`, `1_000` or `1,000`.
    pub fn read(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let sign = if mantissa.starts_with('-') { -1 } else { 1 };
        let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3);
        let whole = whole.replace([',', '_'], "");
        let all = format!("{whole}{fraction}");
        if !is_grouped || all.is_empty() || !all.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let leading_zeros = all.len() - all.trim_start_matches('0').len();
        let magnitude =
            i64::from(exponent.parse::<i32>().ok()?) + whole.len() as i64 - leading_zeros as i64;
        Some(match all.trim_matches('0') {
            "" => Self { sign: 0, magnitude: 0, digits: String::new() },
            digits => Self { sign, magnitude, digits: digits.into() },
        })
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        let by_size = (self.magnitude, &self.digits).cmp(&(other.magnitude, &other.digits));
        self.sign.cmp(&other.sign).then(if self.sign < 0 { by_size.reverse() } else { by_size })
    }
}

/// Whether `answer` is `earlier` again. Some answers are codes with leading zeros, or lists with
/// commas, and the site compares text. So those count as new, as does the plain spelling of a
/// number that was tried in another.
pub fn repeats(answer: &str, earlier: &str) -> bool {
    let is_plain = earlier.parse::<i128>().is_ok_and(|number| number.to_string() == earlier);
    let may_be_text = answer.contains(',') || answer.starts_with('0') && !answer.contains('.');
    answer == earlier || is_plain && !may_be_text && Number::read(answer) == Number::read(earlier)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_ordered_in_any_spelling() {
        let rising: [&[&str]; 7] = [
            &["-1e40"],
            &["-20", "-2.0E1"],
            &["0", "-0.0", "000"],
            &[".5", "5e-1"],
            &["1000", "+1000", "01000", "1000.0", "1000.", "1e3", "1_000", "1,000"],
            &["1000.01"],
            &["99999999999999999999999999999999999999999999"],
        ];
        let all = || (0..).zip(rising).flat_map(|(at, row)| row.iter().map(move |it| (at, *it)));
        for ((a, first), (b, second)) in all().flat_map(|a| all().map(move |b| (a, b))) {
            let order = Number::read(first).unwrap().compare(&Number::read(second).unwrap());
            assert_eq!(order, u8::cmp(&a, &b), "{first} and {second}");
        }
        assert!(
            ["", "e", "1e", "3,14", "1.2.3", "beef"]
                .into_iter()
                .all(|it| Number::read(it).is_none())
        );
    }

    #[test]
    fn a_spelling_that_the_site_may_want_is_no_repeat() {
        assert!(repeats("100.0", "100") && repeats("+100", "100") && repeats("a", "a"));
        assert!(!repeats("100", "100.0") && !repeats("0100", "100") && !repeats("21,300", "21300"));
    }
}
