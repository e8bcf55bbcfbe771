//! Writing files in one step, so that a crash leaves the old file or the new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile};

/// Writes a file in place of any that is there.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write(path, content.as_ref(), ordinary_draft, |draft| Ok(draft.persist(path).map(drop)?))
}

/// Writes a file, and fails if one is there.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let finish = |draft: NamedTempFile| Ok(draft.persist_noclobber(path).map(drop)?);
    write(path, content.as_ref(), ordinary_draft, finish)
}

/// [`replace`], for a file that only its owner may read. That is how `tempfile` makes them on
/// Unix; on Windows the user's profile folder is private already.
pub(crate) fn replace_secret(path: &Path, content: &str) -> Result<()> {
    let start = |folder: &Path| NamedTempFile::new_in(folder);
    write(path, content.as_bytes(), start, |draft| Ok(draft.persist(path).map(drop)?))
}

/// Fails if `path` could not be written, so that no request is wasted on it.
pub(crate) fn ensure_writable(path: &Path) -> Result<()> {
    write(path, &[], ordinary_draft, NamedTempFile::close)
}

fn ordinary_draft(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().make_in(folder, |draft| File::create_new(draft))
}

fn write(
    path: &Path,
    content: &[u8],
    start: impl FnOnce(&Path) -> io::Result<NamedTempFile>,
    finish: impl FnOnce(NamedTempFile) -> io::Result<()>,
) -> Result<()> {
    let steps = || {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut draft = start(folder)?;
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        finish(draft)
    };
    steps().with_context(|| format!("cannot write {}", path.display()))
}
