//! A copy of the player's folder, for a script that opens its input by name. The script then reads
//! what it is given, and the player's own file is never touched.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

const MOST_FILES: usize = 10_000;
const MOST_MEBIBYTES: u64 = 256;
/// How many folders above the copy a name such as `../inputs/day01.txt` may go.
const MOST_LEVELS_UP: usize = 4;
/// These are large and hold no input, so the copy has a link to each.
const LINKED: [&str; 4] = ["node_modules", "target", ".venv", "venv"];
const LEFT_OUT: [&str; 2] = [".git", "__pycache__"];

pub struct Scratch {
    outer: TempDir,
    root: PathBuf,
}

impl Scratch {
    pub fn copy_of(folder: &Path) -> Result<Self> {
        let outer = TempDir::new()?;
        let name = folder.file_name().unwrap_or("folder".as_ref());
        let root = outer.path().join("up/".repeat(MOST_LEVELS_UP - 1)).join(name);
        for (path, is_folder) in contents(folder, outer.path())? {
            let copy = root.join(path.strip_prefix(folder)?);
            let copied = match is_folder {
                true if path != folder && is_named(&path, &LINKED) => link(&path, &copy),
                true => fs::create_dir_all(&copy),
                false => fs::copy(&path, &copy).map(drop),
            };
            copied.with_context(|| format!("cannot copy {} for --reads", path.display()))?;
        }
        Ok(Self { outer, root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Writes the file at `path`, from the copy's root. It must be within the scratch folder.
    pub fn write(&self, path: &Path, text: &str) -> Result<()> {
        let (mut file, mut is_inside) = (self.root.clone(), true);
        for component in path.components() {
            match component {
                Component::Normal(name) => file.push(name),
                Component::ParentDir => drop(file.pop()),
                Component::CurDir => {}
                Component::RootDir | Component::Prefix(_) => is_inside = false,
            }
            is_inside &= file.starts_with(self.outer.path()) && !file.is_symlink();
        }
        ensure!(
            is_inside,
            "--reads cannot put the input at {}: it takes a relative path, at most {MOST_LEVELS_UP} \
             folders up, and not in {}",
            path.display(),
            LINKED.join(", ")
        );
        fs::create_dir_all(file.parent().unwrap_or(&self.root))?;
        // The copy of a read-only file cannot be written, but it can be deleted.
        let _ = fs::remove_file(&file);
        fs::write(&file, text).with_context(|| format!("--reads cannot write {}", path.display()))
    }
}

/// Each file and folder to copy, parents first, with whether it is a folder. A link counts as what
/// it leads to, so that nothing is written through one.
fn contents(folder: &Path, scratch: &Path) -> Result<Vec<(PathBuf, bool)>> {
    let (mut found, mut bytes) = (Vec::new(), 0);
    let mut walk = WalkDir::new(folder).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        // A link that leads nowhere or in a circle is of no use to the script either.
        let Ok(entry) = entry else { continue };
        let (path, kind) = (entry.path(), entry.file_type());
        let is_left_out = entry.depth() > 0 && is_named(path, &LEFT_OUT) || path == scratch;
        if kind.is_dir() && (is_left_out || entry.depth() > 0 && is_named(path, &LINKED)) {
            walk.skip_current_dir();
        }
        if !is_left_out && (kind.is_dir() || kind.is_file()) {
            bytes += entry.metadata().map_or(0, |it| it.len());
            found.push((path.to_owned(), kind.is_dir()));
        }
        ensure!(
            found.len() <= MOST_FILES && bytes <= MOST_MEBIBYTES << 20,
            "--reads copies {}, which is over the limit of {MOST_FILES} files and {MOST_MEBIBYTES} MiB; \
             run it from the script's own folder",
            folder.display()
        );
    }
    Ok(found)
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|name| names.iter().any(|it| name == *it))
}

#[cfg(unix)]
fn link(original: &Path, link: &Path) -> std::io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Most accounts may not make a link, and most scripts run without these folders.
#[cfg(windows)]
fn link(original: &Path, link: &Path) -> std::io::Result<()> {
    std::os::windows::fs::symlink_dir(original, link).or_else(|_| fs::create_dir(link))
}
