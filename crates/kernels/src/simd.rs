//! Run-time choice of vector instructions for the workspace's kernels.
//!
//! It follows `fearless_simd` and is not part of the stable interface.

use std::cell::Cell;

pub use fearless_simd::prelude::*;
pub use fearless_simd::{
    Level, dispatch, i8x16, i8x32, i8x64, i16x8, i16x16, i16x32, i32x4, i32x8, i32x16, kernel,
    u8x16, u8x32, u8x64, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16, u64x2, u64x4, u64x8,
};

thread_local! {
    pub(crate) static FORCED: Cell<Option<Level>> = const { Cell::new(None) };
}

/// The instruction set to give to `dispatch!`: the best that this processor has.
#[inline]
pub fn level() -> Level {
    FORCED.get().unwrap_or_else(Level::new)
}

/// Runs `test` once for each instruction set that this processor has, with [`level`] giving that
/// set on this thread and on those that [`threads`](crate::threads) starts from it.
pub fn on_every_level(mut test: impl FnMut()) {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    for forced in levels.into_iter().flatten() {
        FORCED.set(Some(forced));
        test();
    }
    FORCED.set(None);
}
