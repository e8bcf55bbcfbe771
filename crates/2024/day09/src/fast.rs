//! Both parts a span at a time, as what each move takes off the checksum.
//!
//! Gaps only shrink, so the first one that fits a file of each length only ever moves right. Nine
//! cursors keep track of those, and pass 64 gaps at a time.

use std::hint::select_unpredictable;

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

/// The checksum with every file where it began.
fn unmoved(files: &[Span]) -> u128 {
    // Adding up every tail of the list counts each file as often as its number.
    let (mut tail, mut doubled) = (0_u64, 0_u128);
    for file in files.iter().rev() {
        doubled = doubled.wrapping_add(tail.into());
        let first_and_last = file.start.wrapping_mul(2).wrapping_add(file.length).wrapping_sub(1);
        tail = tail.wrapping_add(u64::from(first_and_last) * u64::from(file.length));
    }
    doubled / 2
}

/// What the checksum loses when some blocks of a file move left. The disk's limit keeps it in range.
fn loss(number: usize, blocks: u32, from: u32, to: u32) -> u128 {
    (u64::from((number as u32).wrapping_mul(blocks)) * u64::from(from.wrapping_sub(to))).into()
}

/// The checksum after moving single blocks.
pub fn move_blocks(disk: &Disk) -> u128 {
    let (mut number, mut first_gap, mut lost) = (disk.files.len() - 1, 0, 0_u128);
    // How much of that file and of that gap is done with.
    let (mut gone, mut filled) = (0, 0);
    while let (Some(file), Some(gap)) = (disk.files.get(number), disk.gaps.get(first_gap))
        && gap.start < file.start
    {
        let (left, room) = (file.length.wrapping_sub(gone), gap.length.wrapping_sub(filled));
        let blocks = left.min(room);
        let from = file.start.wrapping_add(left).wrapping_sub(blocks);
        lost = lost.wrapping_add(loss(number, blocks, from, gap.start.wrapping_add(filled)));
        gone = select_unpredictable(left <= room, 0, gone.wrapping_add(room));
        filled = select_unpredictable(room <= left, 0, filled.wrapping_add(left));
        number = number.wrapping_sub((left <= room).into());
        first_gap += usize::from(room <= left);
    }
    unmoved(&disk.files) - lost
}

/// The checksum after moving whole files.
pub fn move_files(disk: &Disk) -> u128 {
    let (mut gaps, mut lost) = (disk.gaps.clone(), 0_u128);
    let mut groups: Vec<_> = gaps.chunks(GROUP).map(fits).collect();
    let mut cursors = [0; LONGEST_FILE + 1];
    for (number, file) in disk.files.iter().enumerate().rev() {
        let length = file.length as usize;
        let mut cursor = cursors[length];
        while groups.get(cursor).is_some_and(|fits| fits[length] == 0) {
            cursor += 1;
            cursors[length] = cursor;
        }
        let Some(fits) = groups.get_mut(cursor) else { continue };
        let bit = fits[length].trailing_zeros();
        let gap = &mut gaps[cursor * GROUP + bit as usize];
        if gap.start < file.start {
            lost = lost.wrapping_add(loss(number, file.length, file.start, gap.start));
            gap.take(file.length);
            for (fit, too_long) in fits.iter_mut().zip(&TOO_LONG[longest_fit(*gap)]) {
                *fit &= !(too_long & 1 << bit);
            }
        } else if length == 1 {
            break;
        }
    }
    unmoved(&disk.files) - lost
}
