//! Writing files in one step, so that a crash leaves the old file or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile};

use crate::text;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file in place of any that is there, whose mode it keeps. A symbolic link stays, and the
/// file that it leads to is replaced.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    in_folder(path, |target, folder| {
        let old = fs::metadata(target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A pipe or a device must not be replaced by a file.
            return fs::write(target, content);
        }
        let draft = ordinary_draft(folder)?;
        old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
        Ok(fill(draft, content.as_ref())?.persist(target).map(drop)?)
    })
}

/// Writes a file, and fails if one is there.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    in_folder(path, |_, folder| {
        Ok(fill(ordinary_draft(folder)?, content.as_ref())?.persist_noclobber(path).map(drop)?)
    })
}

/// Replaces a file's text, which is empty if there is no file, with what `edit` makes of it. No
/// other process updates a file of that folder meanwhile.
pub fn update(path: &Path, edit: impl FnOnce(String) -> Result<String>) -> Result<()> {
    // The file itself cannot carry the lock, as it is about to be replaced.
    let _lock = in_folder(path, |_, folder| lock(&folder.join(".lock")))?;
    replace(path, edit(text::read_file_or_nothing(path)?)?)
}

/// Waits until no other process holds the lock file at `path`, and holds it until it is dropped.
pub fn take_turn(path: &Path) -> Result<File> {
    in_folder(path, |target, _| lock(target))
}

/// Opens or makes a file, and waits until no other process has it locked. Windows locks no file that
/// is open only for appending, so this one is open for reading and writing.
pub(crate) fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock().map(|()| file)
}

/// [`replace`], for a file that only its owner may read. That is how `tempfile` makes them on
/// Unix; on Windows the user's profile folder is private already.
pub fn replace_secret(path: &Path, content: &str) -> Result<()> {
    in_folder(path, |target, folder| {
        Ok(fill(NamedTempFile::new_in(folder)?, content.as_bytes())?.persist(target).map(drop)?)
    })
}

/// Fails if `path` could not be written, so that no work is wasted on it. It makes the folder.
pub fn ensure_writable(path: &Path) -> Result<()> {
    in_folder(path, |target, folder| {
        if target.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        ordinary_draft(folder)?.close()
    })
}

/// Whether there may be something at `path`. Unlike [`Path::exists`], it is true of a dangling link
/// and within a folder that cannot be searched, so that reading fails and says why.
pub fn is_present(path: &Path) -> bool {
    match path.symlink_metadata().map_err(|error| error.kind()) {
        Err(ErrorKind::NotFound) => path.ancestors().any(|it| it.is_symlink() && !it.exists()),
        Err(ErrorKind::NotADirectory) => false,
        _ => true,
    }
}

/// Calls `work` with the file that `path` leads to and its folder, which it makes.
fn in_folder<T>(path: &Path, work: impl FnOnce(&Path, &Path) -> io::Result<T>) -> Result<T> {
    let steps = || {
        let target = follow_links(path)?;
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        work(&target, folder)
    };
    steps().with_context(|| format!("cannot write {}", path.display()))
}

fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut chain = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS);
    chain.find(|it| !it.is_symlink()).ok_or_else(|| io::Error::other("its links form a loop"))
}

/// Made by hand to get a new file's usual permissions, and not a temporary file's private ones.
fn ordinary_draft(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().make_in(folder, |draft| File::create_new(draft))
}

fn fill(mut draft: NamedTempFile, content: &[u8]) -> io::Result<NamedTempFile> {
    // Through the file, as the draft's own errors would name it and not the user's file.
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn updates_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tally");
        std::thread::scope(|scope| {
            for _ in 0..12 {
                scope.spawn(|| update(&path, |text| Ok(text + "x")).unwrap());
            }
        });
        assert_eq!(fs::read_to_string(path).unwrap().len(), 12);
    }

    #[test]
    fn a_locked_file_has_the_access_that_windows_demands() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".lock");
        fs::write(&path, "kept").unwrap();
        let mut locked = lock(&path).unwrap();
        locked.write_all(b"w").unwrap();
        assert_eq!(io::read_to_string(&locked).unwrap(), "ept");
        assert!(File::open(&path).unwrap().try_lock().is_err());
    }

    #[test]
    #[cfg(unix)]
    fn a_link_and_a_mode_outlast_a_replacement() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [link, file] = ["link", "file"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        assert!(is_present(&link) && is_present(&link.join("within")) && !is_present(&file));
        replace(&link, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
