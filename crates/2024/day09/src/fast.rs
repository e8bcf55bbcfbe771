//! Both parts a span at a time, with no searching.
//!
//! Gaps only shrink, so the first one that fits a file of each length only ever moves right. Nine
//! cursors keep track of those.

use crate::Disk;

const LONGEST_FILE: usize = 9;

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
    let mut first_fits = [0; LONGEST_FILE + 1];
    for (number, file) in disk.files.iter().enumerate().rev() {
        let first = &mut first_fits[file.length as usize];
        while gaps.get(*first).is_some_and(|gap| gap.length < file.length && gap.start < file.start)
        {
            *first += 1;
        }
        let gap = gaps.get_mut(*first).filter(|gap| gap.start < file.start);
        checksum += gap.map_or(*file, |gap| gap.take(file.length)).checksum(number);
    }
    checksum
}
