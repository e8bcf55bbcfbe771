//! Everything that an import will write, gathered before any of it is.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use advent_cli::private::{date_of_folder, note, plain, print, warn};
use advent_store::{Date, Inputs, file, text};
use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, Item, value};
use walkdir::{DirEntry, WalkDir};

use super::private::Privacy;
use super::shared_folder;
use super::source::Source;
use crate::day_crate::Home;
use crate::install::{Draft, Files, install};
use crate::manifest::{Manifest, dependencies, is_inherited, way};
use crate::new::ensure_possible;
use crate::workspace::{Workspace, is_shipped};

/// Limits for one folder of source, far above a year's.
const MOST_FILES: usize = 10_000;
const MOST_BYTES: u64 = 256 << 20;
/// In the inputs folder.
const PRIVATE_FOLDER: &str = "imported";
/// Of the files that one folder leaves behind.
const MOST_NAMED: usize = 10;

pub struct Plan {
    pub checkout: Manifest,
    pub crates: Vec<Draft>,
    /// Files that belong to no crate, by their whole paths.
    pub loose: Files,
    /// The inputs folder's whole path. What is private goes there.
    pub inputs: PathBuf,
    /// The crates' folders that have been thought of, from the checkout's root.
    claimed: BTreeSet<String>,
}

impl Plan {
    pub fn new(root: &Path, inputs: &Inputs) -> Result<Self> {
        let (crates, loose, claimed) = Default::default();
        let inputs =
            inputs.root().canonicalize().or_else(|_| std::path::absolute(inputs.root()))?;
        Ok(Self {
            checkout: Manifest::read(&root.canonicalize()?)?,
            crates,
            loose,
            inputs,
            claimed,
        })
    }

    /// Where the private files go that the code in `folder`, from the checkout's root, needs.
    pub fn private_folder(&self, folder: &str) -> PathBuf {
        self.inputs.join(PRIVATE_FOLDER).join(folder.strip_prefix("mine/").unwrap_or(folder))
    }

    /// Whether a crate is still to be drafted for `folder`. It is true once at most.
    pub fn claim(&mut self, folder: &str) -> bool {
        let is_new = self.claimed.insert(folder.into());
        let is_there = file::is_present(&self.checkout.folder.join(folder));
        if is_new && is_there {
            warn(format_args!("{folder} is there already, and is left as it is"));
        }
        is_new && !is_there
    }

    pub fn copy_day(&mut self, date: Date, from: &Path) -> Result<()> {
        ensure_possible(date)?;
        let day = Home::Mine.day(date);
        // A day that was itself imported has its modules there.
        let (old, new) = (from.with_file_name("shared"), shared_folder(date.year));
        if old.is_dir() && self.claimed.insert(new.clone()) {
            let (files, new) = (self.public_files(&old, &new)?, self.checkout.folder.join(new));
            self.loose.extend(files.into_iter().map(|(path, it)| (new.join(path), it)));
        }
        self.copy_crate(&Manifest::read(from)?, day.folder(), &day.package())
    }

    fn copy_crate(&mut self, old: &Manifest, folder: String, name: &str) -> Result<()> {
        if !self.claim(&folder) {
            return Ok(());
        }
        let files = self.public_files(&old.folder, &folder)?;
        let mut manifest = self.moved(old, &folder)?;
        let library = old.name().context("a crate has no name")?.replace('-', "_");
        manifest["package"]["name"] = value(name);
        // The crate's own tests and examples know it by its old name.
        if files.values().any(|content| String::from_utf8_lossy(content).contains(&library)) {
            manifest.entry("lib").or_insert(toml_edit::table())["name"].or_insert(value(library));
        }
        self.crates.push(Draft { folder, manifest, files });
        Ok(())
    }

    /// The files of `old` that may be committed, as they must read in `new`. A private file that they
    /// include goes to the inputs folder, and any other stays behind.
    fn public_files(&mut self, old: &Path, new: &str) -> Result<Files> {
        let old = old.canonicalize()?;
        let (privacy, mut files) = (Privacy::of(&old)?, files_in(&old)?);
        files.retain(|path, _| path != "Cargo.toml" && path != "Cargo.lock");
        let (private, mut public): (Files, Files) =
            files.into_iter().partition(|(path, _)| privacy.is_private(path));
        let mut left_behind: BTreeSet<_> = private.keys().collect();
        for (path, content) in &mut public {
            let Some(source) = source_with_includes(path, content) else { continue };
            let new_file = self.checkout.folder.join(new).join(path);
            let mut edits = Vec::new();
            for (included, place) in &source.includes {
                let included = without_dots(&path.with_file_name(included));
                if let Some(content) = private.get(&included) {
                    let to = self.private_folder(new).join(&included);
                    edits.push((
                        place.clone(),
                        format!("{:?}", way(&new_file.with_file_name(""), &to)),
                    ));
                    self.loose.insert(to, content.clone());
                    left_behind.remove(&included);
                }
            }
            if !edits.is_empty() {
                *content = source.edited(edits).into();
            }
        }
        for path in left_behind.iter().take(MOST_NAMED) {
            let path = plain(old.join(path).display());
            warn(format_args!("{path} may be private, and is not imported"));
        }
        if left_behind.len() > MOST_NAMED {
            warn(format_args!("the same goes for {} more files", left_behind.len() - MOST_NAMED));
        }
        Ok(public)
    }

    /// The manifest as it must read in `folder`. The player's crates that it needs come along.
    pub fn moved(&mut self, old: &Manifest, folder: &str) -> Result<DocumentMut> {
        let (mut manifest, old_root) = (old.toml.clone(), old.workspace());
        for only_in_a_root in ["workspace", "profile", "patch"] {
            manifest.remove(only_in_a_root);
        }
        let package = manifest.get_mut("package").and_then(Item::as_table_like_mut);
        let package = package.with_context(|| format!("{} is no crate", old.folder.display()))?;
        for (key, setting) in package.iter_mut().filter(|(_, setting)| is_inherited(setting)) {
            let inherited =
                old_root.as_ref().and_then(|it| it.get(&["workspace", "package", &key]));
            *setting = inherited.unwrap_or(setting).clone();
        }
        for (name, dependency) in dependencies(&mut manifest) {
            let mut giver = old;
            if is_inherited(dependency)
                && let Some(old_root) = &old_root
                && let Some(offer) = old_root.offer(&name)
                && !self.has_the_same(&name, offer)
            {
                (*dependency, giver) = (merged(offer, dependency), old_root);
            }
            if let Some(from) = giver.folder_of(dependency) {
                self.follow(dependency, &name, &from, folder)?;
            }
        }
        Ok(manifest)
    }

    /// Whether this checkout offers the same dependency, or its own version of that library.
    fn has_the_same(&self, name: &str, offer: &Item) -> bool {
        self.checkout.offer(name).is_some_and(|ours| {
            ours.get("path").is_some() || ours.to_string().trim() == offer.to_string().trim()
        })
    }

    /// Points `dependency`, of the crate in `folder`, at where the crate in `from` will be.
    fn follow(
        &mut self,
        dependency: &mut Item,
        key: &str,
        from: &Path,
        folder: &str,
    ) -> Result<()> {
        let from =
            from.canonicalize().with_context(|| format!("cannot find {}", from.display()))?;
        let old = Manifest::read(&from)?;
        let name = old.name().with_context(|| format!("{} is no crate", from.display()))?;
        let ours = self.checkout.offer(name).and_then(|it| it.get("path")?.as_str());
        let (place, package) = match (date_of_folder(&from), ours) {
            (_, Some(library)) => (library.into(), name.into()),
            (Some(date), _) if is_shipped(&from, date) => {
                (Home::Crates.day(date).folder(), name.into())
            }
            (Some(date), _) => {
                self.copy_day(date, &from)?;
                (Home::Mine.day(date).folder(), Home::Mine.day(date).package())
            }
            (None, None) => {
                let is_plain = name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
                ensure!(is_plain && !name.is_empty(), "{name:?} is no name for a crate");
                let place = format!("{}/{name}", Home::Mine.folder());
                self.copy_crate(&old, place.clone(), name)?;
                (place, name.into())
            }
        };
        let root = &self.checkout.folder;
        dependency["path"] = value(way(&root.join(folder), &root.join(place)));
        dependency.as_table_like_mut().map(|it| it.remove("version"));
        if package != key {
            dependency["package"] = value(package);
        }
        Ok(())
    }

    pub fn carry_out(mut self, workspace: &mut Workspace) -> Result<()> {
        let private = self.inputs.join(PRIVATE_FOLDER);
        if self.loose.keys().any(|path| path.starts_with(&private)) {
            self.loose.insert(private.join(".gitignore"), "*\n".into());
        }
        for (path, content) in &self.loose {
            if !file::is_present(path) {
                file::create(path, content)?;
            } else if text::read_file(path)?.trim_end() != text::read(&**content)?.trim_end() {
                warn(format_args!("{} differs from the imported one, and is kept", path.display()));
            }
        }
        let mut folders: Vec<_> = self.crates.iter().map(|draft| draft.folder.clone()).collect();
        folders.sort();
        install(workspace, Home::Mine, self.crates)?;
        folders.iter().try_for_each(|folder| print(format_args!("Made {}", plain(folder))))?;
        note(if folders.is_empty() {
            "There was nothing new to import."
        } else {
            "`cargo xtask compare` checks your days against the shipped ones."
        });
        Ok(())
    }
}

/// A file that is not Rust includes nothing.
fn source_with_includes(path: &Path, content: &[u8]) -> Option<Source> {
    path.extension().filter(|&it| it == "rs")?;
    Source::parse(text::read(content).ok()?).ok()
}

/// `src/../a` as `a`, without following a link.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut parts = Vec::new();
    for part in path.components() {
        match (part, parts.last()) {
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    PathBuf::from_iter(parts)
}

/// A workspace's dependency, with what a member adds to it.
fn merged(offer: &Item, member: &Item) -> Item {
    let mut whole = toml_edit::InlineTable::new();
    whole.extend(offer.as_str().map(|version| ("version", version)));
    let keys = [offer, member].into_iter().filter_map(Item::as_table_like).flat_map(|it| it.iter());
    for (key, setting) in keys.filter(|(key, _)| *key != "workspace") {
        match (whole.get_mut(key).and_then(|it| it.as_array_mut()), setting.as_array()) {
            (Some(features), Some(more)) => features.extend(more.iter().cloned()),
            _ => whole.extend(setting.as_value().map(|setting| (key, setting.clone()))),
        }
    }
    whole.fmt();
    value(whole)
}

/// The files in `folder`, but for builds, git's own and other crates.
pub fn files_in(folder: &Path) -> Result<Files> {
    let belongs = |entry: &DirEntry| {
        entry.depth() == 0
            || !(entry.file_name() == ".git"
                || entry.depth() == 1 && entry.file_name() == "target"
                || entry.path().join("Cargo.toml").exists())
    };
    let (mut files, mut bytes) = (Files::new(), 0);
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(belongs) {
        let entry = entry?;
        if entry.file_type().is_file() {
            bytes += entry.metadata()?.len();
            ensure!(
                files.len() < MOST_FILES && bytes <= MOST_BYTES,
                "{} is over the limit of {MOST_FILES} files and {} MiB",
                folder.display(),
                MOST_BYTES >> 20
            );
            let path = entry.path();
            files.insert(PathBuf::from(path.strip_prefix(folder)?), read(path)?);
        }
    }
    Ok(files)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let is_small_file = fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() <= MOST_BYTES);
    ensure!(is_small_file, "{} is no file of up to {} MiB", path.display(), MOST_BYTES >> 20);
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
