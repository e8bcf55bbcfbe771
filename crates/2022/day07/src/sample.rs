//! A random tree, walked depth first, whose files fill about two thirds of the disk. As in real
//! inputs, names come back in other directories, and the log stops in the last one that it lists.

use advent_puzzle::Rng;
use advent_puzzle::parse::{lines, parse_all};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{Line, SMALL, line};

const DIRECTORIES: usize = 180;

#[derive(Clone, Default)]
struct Folder {
    /// Each directory's name, and its place in the tree.
    inner: Vec<(String, usize)>,
    files: Vec<(String, u64)>,
}

impl Folder {
    /// One of the `names` that it does not have yet, or a longer one if that is taken.
    fn free_name(&self, rng: &mut Rng, names: &[String]) -> String {
        let mut name = names[rng.usize(..names.len())].clone();
        while self.inner.iter().any(|it| it.0 == name) || self.files.iter().any(|it| it.0 == name) {
            name.push(rng.lowercase());
        }
        name
    }
}

/// `count` directories, none of them empty. The root is first.
fn tree(rng: &mut Rng, count: usize, names: &[String], most_files: usize) -> Vec<Folder> {
    let mut tree = vec![Folder::default(); count];
    for child in 1..count {
        let parent = &mut tree[rng.usize(..child)];
        let name = parent.free_name(rng, names);
        parent.inner.push((name, child));
    }
    for folder in &mut tree {
        for _ in 0..rng.usize(usize::from(folder.inner.is_empty())..=most_files) {
            let name = folder.free_name(rng, names);
            folder.files.push((name, 0));
        }
    }
    tree
}

fn files(tree: &mut [Folder]) -> impl Iterator<Item = &mut (String, u64)> {
    tree.iter_mut().flat_map(|folder| &mut folder.files)
}

fn walk(tree: &[Folder], here: usize, log: &mut Vec<String>) {
    let inner = tree[here].inner.iter().sorted().collect_vec();
    let directories = inner.iter().map(|(name, _)| (name, format!("dir {name}")));
    let files = tree[here].files.iter().map(|(name, size)| (name, format!("{size} {name}")));
    log.push("$ ls".into());
    log.extend(directories.chain(files).sorted().map(|(_, entry)| entry));
    for (name, child) in inner {
        log.push(format!("$ cd {name}"));
        walk(tree, *child, log);
        log.push("$ cd ..".into());
    }
}

fn log_of(tree: &[Folder]) -> String {
    let mut log = vec!["$ cd /".to_owned()];
    walk(tree, 0, &mut log);
    log.join("\n").trim_end_matches("\n$ cd ..").into()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = DIRECTORIES * scale;
    let mut names: Vec<String> =
        (0..2 * count).map(|_| (0..rng.u8(3..=8)).map(|_| rng.lowercase()).collect()).collect();
    // A few names are much commoner than the rest.
    names.extend(names[..5].iter().cycle().take(count).cloned().collect_vec());
    let mut tree = tree(rng, count, &names, 3);
    for (name, weight) in files(&mut tree) {
        *weight = rng.u64(1000..300_000);
        name.push_str(["", "", ".dat", ".log", ".bin"][rng.usize(..5)]);
    }
    let total: u64 = files(&mut tree).map(|file| file.1).sum();
    let used = rng.u64(41_000_000..50_000_000);
    files(&mut tree).for_each(|file| file.1 = (file.1 * used / total).max(1));
    log_of(&tree)
}

/// Sizes are round, so that a directory is often exactly small enough, or frees just enough.
pub fn small(rng: &mut Rng) -> String {
    let (count, unit) = (rng.usize(2..=5), SMALL / 5);
    let mut tree = tree(rng, count, &["a".into(), "b".into(), "c".into()], 1);
    files(&mut tree).for_each(|file| file.1 = unit * rng.u64(1..=6));
    let total: u64 = files(&mut tree).map(|file| file.1).sum();
    tree[0].files.push(("z.img".into(), 40_000_000 + unit * rng.u64(1..=6) - total));
    log_of(&tree)
}

/// Whether the log starts with `cd /`, and enters and lists each directory once, with none empty.
pub fn is_realistic(input: &str) -> bool {
    let Ok(log) = parse_all(lines(line), input) else { return false };
    // For each directory of the path, those in it that are still to be entered.
    let mut unvisited = vec![vec!["/"]];
    let mut files_here = FxHashSet::default();
    for (index, line) in log.iter().enumerate() {
        let Some(here) = unvisited.last_mut() else { return false };
        let next = log.get(index + 1);
        match *line {
            Line::Change("..") if here.is_empty() => drop(unvisited.pop()),
            Line::Change(name) if here.contains(&name) && matches!(next, Some(Line::List)) => {
                here.retain(|&other| other != name);
                unvisited.push(Vec::new());
                files_here.clear();
            }
            Line::List
                if index > 0
                    && matches!(log[index - 1], Line::Change(name) if name != "..")
                    && matches!(next, Some(Line::Directory(_) | Line::File(..))) => {}
            Line::Directory(name) if !here.contains(&name) => here.push(name),
            Line::File(_, name) if files_here.insert(name) => {}
            _ => return false,
        }
    }
    unvisited.len() > 1 && unvisited.iter().all(Vec::is_empty)
}
