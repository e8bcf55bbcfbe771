//! Which files of an old project must not come into `mine/`, which the player commits. They may hold
//! a cookie, an input or a puzzle's text.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};

use crate::manifest::Manifest;

/// What git says of the files in a folder, by their paths from there.
pub struct Privacy {
    folder: PathBuf,
    committed: BTreeSet<PathBuf>,
    not_ignored: BTreeSet<PathBuf>,
}

impl Privacy {
    /// `folder` is canonical. It need not be in a repository: its `.gitignore` files still count.
    pub fn of(folder: &Path) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let no_index = scratch.path().join("no-index");
        // To git with an empty index every file is new, so it lists all that it does not ignore.
        let list_not_ignored = || {
            let mut command = git(folder, ["ls-files", "-z", "--others", "--exclude-standard"]);
            command.env("GIT_INDEX_FILE", &no_index);
            command
        };
        let mut not_ignored = paths(&run(&mut list_not_ignored())?);
        let committed = paths(&run(&mut git(folder, ["ls-files", "-z"]))?);
        // With no repository, or only one further up that ignores the whole project, a scratch one
        // reads the rules from the top of the cargo workspace, or else from the folder itself.
        let workspace = Manifest::read(folder).ok().and_then(|it| it.workspace());
        for top in workspace.iter().map(|it| it.folder.as_path()).chain([folder]) {
            if !not_ignored.is_empty() {
                break;
            }
            run(&mut git(scratch.path(), ["init", "--bare", "--quiet"]))?;
            let mut command = list_not_ignored();
            let listed = run(command.env("GIT_DIR", scratch.path()).env("GIT_WORK_TREE", top))?;
            let complaint = String::from_utf8_lossy(&listed.stderr);
            ensure!(
                listed.status.success(),
                "git cannot tell what is ignored: {}",
                complaint.trim()
            );
            not_ignored = paths(&listed);
        }
        Ok(Self { folder: folder.into(), committed, not_ignored })
    }

    /// Rust source is public unless it is ignored. Any other file is public only if the old repository
    /// has it, and it does not look like an input or a secret even so.
    pub fn is_private(&self, path: &Path) -> bool {
        // Git lists a link or a submodule, and not the files behind it.
        let is_ignored = !path.ancestors().any(|it| self.not_ignored.contains(it));
        let is_source = path.extension().is_some_and(|it| it == "rs");
        let is_shared = self.committed.contains(path) && !self.folder.join(path).is_symlink();
        is_ignored || !(is_source || is_shared && !looks_private(path))
    }
}

fn looks_private(path: &Path) -> bool {
    let path = path.to_string_lossy().to_lowercase();
    let is_text = Path::new(&path).extension().is_some_and(|it| it == "txt" || it == "in");
    is_text || ["input", "puzzle", "session", "cookie", ".env"].iter().any(|it| path.contains(it))
}

fn git(folder: &Path, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder).args(arguments);
    git
}

fn run(git: &mut Command) -> Result<Output> {
    git.output().context("cannot start git, which tells what the old project keeps private")
}

fn paths(listed: &Output) -> BTreeSet<PathBuf> {
    String::from_utf8_lossy(&listed.stdout).split_terminator('\0').map(PathBuf::from).collect()
}
