//! One pass finds the patterns, and the last bracket before each says which side it is on.

pub mod words;

use crate::{Address, is_bracket, is_long_pattern, is_short_pattern};

/// Shows `visit` each `N` characters that are a pattern, and whether they are inside brackets.
fn find<const N: usize>(
    Address(text): &Address,
    is_pattern: impl Fn([u8; N]) -> bool,
    mut visit: impl FnMut([u8; N], bool),
) {
    let (mut last_find, mut is_inside) = (0, false);
    words::for_each_mirror::<N>(text, |place| {
        if let Some(&window) = text[place..].first_chunk()
            && is_pattern(window)
        {
            let bracket = text[last_find..place].iter().rfind(|&&byte| is_bracket(byte));
            (last_find, is_inside) = (place, bracket.map_or(is_inside, |&byte| byte == b'['));
            visit(window, is_inside);
        }
    });
}

pub fn supports_tls(address: &Address) -> bool {
    let (mut outside, mut inside) = (false, false);
    // Brackets that pair up cannot be part of this pattern.
    find(address, is_long_pattern, |_, is_inside| {
        (outside, inside) = (outside || !is_inside, inside || is_inside);
    });
    outside && !inside
}

/// The patterns go into a bit set for each side, turned round on the inside, and the sets must meet.
pub fn supports_ssl(address: &Address) -> bool {
    let (mut outside, mut inside, mut have_met) = ([0_u32; 26], [0_u32; 26], false);
    let is_pattern =
        |it @ [a, b, _]: [u8; 3]| is_short_pattern(it) && !is_bracket(a) && !is_bracket(b);
    find(address, is_pattern, |[a, b, _], is_inside| {
        let (set, x, y) = if is_inside { (&mut inside, b, a) } else { (&mut outside, a, b) };
        let first = usize::from(x - b'a');
        set[first] |= 1 << (y - b'a');
        have_met |= outside[first] & inside[first] != 0;
    });
    have_met
}
