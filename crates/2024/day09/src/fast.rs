//! Both parts a span at a time, with no searching.
//!
//! Gaps only shrink, so the first one that fits a file of each length only ever moves right. Nine
//! cursors keep track of those, and pass 64 gaps at a time.

use crate::{Disk, Span};

const LONGEST_FILE: usize = 9;
const GROUP: usize = 64;

/// For each length of file, a bit for each gap of a group that it fits.
type Fits = [u64; LONGEST_FILE + 1];

/// For each length of gap, all the bits of the files that are too long for it.
const TOO_LONG: [Fits; LONGEST_FILE + 1] = {
    let mut too_long = [[0; LONGEST_FILE + 1]; LONGEST_FILE + 1];
    let mut gap = LONGEST_FILE;
    while gap > 0 {
        too_long[gap - 1] = too_long[gap];
        too_long[gap - 1][gap] = u64::MAX;
        gap -= 1;
    }
    too_long
};

fn longest_fit(gap: Span) -> usize {
    LONGEST_FILE.min(gap.length as usize)
}

fn fits(group: &[Span]) -> Fits {
    let mut fits = Fits::default();
    for (bit, &gap) in group.iter().enumerate() {
        fits[longest_fit(gap)] |= 1 << bit;
    }
    for length in (0..LONGEST_FILE).rev() {
        fits[length] |= fits[length + 1];
    }
    fits
}

/// The checksum after moving single blocks.
pub fn move_blocks(disk: &Disk) -> u128 {
    let (mut gaps, mut checksum) = (disk.gaps.iter().copied(), 0);
    let mut first_gap = gaps.next();
    for (number, mut file) in disk.files.iter().copied().enumerate().rev() {
        while let Some(gap) =
            first_gap.as_mut().filter(|gap| gap.start < file.start && file.length > 0)
        {
            let moved = gap.length.min(file.length);
            checksum += gap.take(moved).checksum(number);
            file.length -= moved;
            if gap.length == 0 {
                first_gap = gaps.next();
            }
        }
        checksum += file.checksum(number);
    }
    checksum
}

/// The checksum after moving whole files.
pub fn move_files(disk: &Disk) -> u128 {
    let (mut gaps, mut checksum) = (disk.gaps.clone(), 0);
    let mut groups: Vec<_> = gaps.chunks(GROUP).map(fits).collect();
    let mut cursors = [0; LONGEST_FILE + 1];
    for (number, mut file) in disk.files.iter().copied().enumerate().rev() {
        let length = file.length as usize;
        let cursor = &mut cursors[length];
        while groups.get(*cursor).is_some_and(|fits| fits[length] == 0) {
            *cursor += 1;
        }
        if let Some(fits) = groups.get_mut(*cursor) {
            let bit = fits[length].trailing_zeros();
            let gap = &mut gaps[*cursor * GROUP + bit as usize];
            if gap.start < file.start {
                file = gap.take(file.length);
                for (fit, too_long) in fits.iter_mut().zip(&TOO_LONG[longest_fit(*gap)]) {
                    *fit &= !(too_long & 1 << bit);
                }
            } else {
                // The files to come are further left still.
                *cursor = usize::MAX;
            }
        }
        checksum += file.checksum(number);
    }
    checksum
}
