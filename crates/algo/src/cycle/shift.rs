//! How far a travelling pattern has moved.

/// A distance that can be added up. The default is no movement.
///
/// It is an `i64` along a line, an `advent_grid::Point` on the plane, and `()` for a state that
/// stays where it is.
pub trait Shift: Copy + Default {
    /// `self + shift * times`, if that fits.
    fn moved(self, shift: Self, times: i128) -> Option<Self>;
}

impl Shift for () {
    #[inline]
    fn moved(self, (): Self, _: i128) -> Option<Self> {
        Some(())
    }
}

impl Shift for i64 {
    #[inline]
    fn moved(self, shift: Self, times: i128) -> Option<Self> {
        i128::from(shift).checked_mul(times)?.checked_add(self.into())?.try_into().ok()
    }
}
