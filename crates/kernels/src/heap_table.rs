//! `HugeTable` for WebAssembly, which has one flat memory and no pages to map.

use std::io;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

/// A slice of numbers, zero at first.
pub struct HugeTable<T>(Vec<T>);

impl<T: Pod> HugeTable<T> {
    /// A table of `length` zeros, unless the system refuses the memory.
    pub fn new(length: usize) -> io::Result<Self> {
        let mut cells = Vec::new();
        cells.try_reserve_exact(length).map_err(|_| {
            let bytes = length.saturating_mul(size_of::<T>());
            let message = format!("no memory for a table of {bytes} bytes");
            io::Error::new(io::ErrorKind::OutOfMemory, message)
        })?;
        cells.resize(length, T::zeroed());
        Ok(Self(cells))
    }
}

impl<T> Deref for HugeTable<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for HugeTable<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
