//! Users' files as text, however they were saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The largest file that is read. The largest real inputs are some 200 KiB.
pub const MOST_BYTES: usize = 16 << 20;

/// Reads UTF-8, or UTF-16 with a byte order mark, and ends every line with `\n` alone.
pub fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "the file is over the limit of {} MiB", MOST_BYTES >> 20);
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    // Replacing is slow in this unoptimised crate, and most files have nothing to replace.
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}

/// [`read`] on a file, with its name in any error.
pub fn read_file(path: &Path) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(read);
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// [`read_file`], for which a missing file is an empty one.
pub fn read_file_or_nothing(path: &Path) -> Result<String> {
    if crate::file::is_present(path) { read_file(path) } else { Ok(String::new()) }
}
