//! Strikes out pairs such as `()`, a vector at a time.

use advent_kernels::simd::{self, *};

/// Each round takes off at most one level of nesting. After these, few pairs are left.
pub const ROUNDS: usize = 4;
const BLOCK: usize = 64;

/// `text` with fewer pairs. A pair that starts a line stays, so that no line becomes blank.
pub fn strike_out(text: &str) -> Vec<u8> {
    dispatch!(simd::level(), simd => rounds(simd, text.as_bytes()))
}

#[inline(always)]
fn rounds<S: Simd>(simd: S, text: &[u8]) -> Vec<u8> {
    // The text lies between newlines, so every byte has two neighbours.
    let mut from = [b"\n", text, &[b'\n'; BLOCK + 1]].concat();
    let (mut to, mut end) = (from.clone(), 1 + text.len());
    for _ in 0..ROUNDS {
        let (mut kept, mut carried) = (1, 0);
        for start in (1..end).step_by(BLOCK) {
            let around = &from[start - 1..][..BLOCK + 2];
            let before = u8x64::from_slice(simd, &around[..BLOCK]);
            let here = u8x64::from_slice(simd, &around[1..=BLOCK]);
            let after = u8x64::from_slice(simd, &around[2..]);
            let round = here.simd_eq(b'(') & after.simd_eq(b')');
            // The other closers come two after their openers in ASCII.
            let others = (here.simd_eq(b'[') | here.simd_eq(b'{') | here.simd_eq(b'<'))
                & after.simd_eq(here + 2);
            let openers = ((round | others) & !before.simd_eq(b'\n')).to_bitmask();
            let in_text = u64::MAX >> (start + BLOCK).saturating_sub(end);
            let keep = !(openers | openers << 1 | carried) & in_text;
            let packed = simd.compress_u8x64(here, SimdMask::from_bitmask(simd, keep));
            packed.store_slice(&mut to[kept..][..BLOCK]);
            (kept, carried) = (kept + keep.count_ones() as usize, openers >> 63);
        }
        to[kept] = b'\n';
        (from, to, end) = (to, from, kept);
    }
    from[1..end].to_vec()
}
