//! The loop that hashes a number again and again, until it equals another.

use super::Program;
use super::pattern::Bindings;

/// Mixes the digits of `h | M`, in base `K`, into `B`. Goes round again unless that gives `z`.
pub const REHASH: &str = "bori h M n,seti B _ h,\
    bani n D q,addr h q h,bani h A h,muli h F h,bani h A h,\
    gtir K n q,addr q p p,seti @10 _ p,seti @21 _ p,\
    seti 0 _ q,addi q 1 t,muli t K t,gtrr t n t,addr t p p,seti @17 _ p,seti @19 _ p,\
    addi q 1 q,seti @11 _ p,setr q _ n,seti @1 _ p,\
    eqrr h z q,addr q p p,seti @-1 _ p";

/// The place of the `eqrr` in the pattern.
pub const COMPARISON: usize = 22;

impl Program {
    /// If the `eqrr` at `comparison` ends a known loop that hashes its own last result, the
    /// function from each number that fails there to the next. Nothing else affects that number.
    ///
    /// Every instruction of the loop is checked, and the function takes its constants from them.
    pub fn rehash(&self, comparison: usize) -> Option<impl Fn(u32) -> u32 + use<>> {
        let start = comparison.checked_sub(COMPARISON)?;
        let found = Bindings::find(REHASH, &self.instructions, start, self.pointer)?;
        let constant = |letter| u32::try_from(found.get(letter)?).ok();
        let (marker, basis, factor) = (constant("M")?, constant("B")?, constant("F")?);
        let (digit_mask, hash_mask) = (constant("D")?, constant("A")?);
        let shift = constant("K").filter(|&base| base > 1 && base.is_power_of_two())?.ilog2();
        Some(move |last: u32| {
            let (mut digits, mut hash) = (last | marker, basis);
            loop {
                // What wraps here, the mask drops there.
                hash = hash.wrapping_add(digits & digit_mask) & hash_mask;
                hash = hash.wrapping_mul(factor) & hash_mask;
                digits >>= shift;
                if digits == 0 {
                    return hash;
                }
            }
        })
    }
}
