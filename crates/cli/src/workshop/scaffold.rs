//! Making a script's file or folder from the player's template.

use std::fs;
use std::path::{Path, PathBuf};

use advent_site::Page;
use advent_store::{Date, Inputs, file, text};
use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::template::{Language, fill};
use crate::running::chosen_day::UNTITLED;
use crate::screen::terminal::{is_active, note, plain, print};

const MOST_FILES: usize = 1000;

/// Makes `source`, which messages call `name`. One with an extension comes from `template.EXT` in
/// `root`, and any other from `template`, which may be a folder.
pub fn make(root: &Path, source: &Path, name: &str, date: Date, inputs: &Inputs) -> Result<()> {
    let extension = source.extension().unwrap_or_default();
    let template = root.join("template").with_extension(extension);
    let title = title_literal(inputs, date);
    let filled = |text: &str| fill(text, date, &title);
    if template.is_dir() {
        // Everything is read first, so that a fault leaves no half of a day.
        let read = |path: PathBuf| {
            let within = fill(&path.strip_prefix(&template)?.to_string_lossy(), date, "");
            Ok((source.join(within), filled(&read_text(&path)?), path))
        };
        let files = files_in(&template)?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        ensure!(!files.is_empty(), "{} has no file in it", template.display());
        files.iter().try_for_each(|(path, text, model)| create_like(path, text, model))?;
    } else if file::is_present(&template) {
        create_like(source, &filled(&read_text(&template)?), &template)?;
    } else if let Some(language) = extension.to_str().and_then(Language::of_extension) {
        file::create(source, filled(language.day()))?;
    } else {
        if extension.is_empty() {
            fs::create_dir_all(source).with_context(|| format!("cannot make {name}"))?;
        } else {
            file::create(source, "")?;
        }
        note(format_args!("The day starts empty, as there is no {}", plain(template.display())));
    }
    // A closed pipe must not keep the input from being fetched.
    let _ = print(format_args!("Made {}", plain(name)));
    Ok(())
}

/// The puzzle's name, as a string literal that most languages read alike.
fn title_literal(inputs: &Inputs, date: Date) -> String {
    let title = Page::stored(inputs, date).ok().flatten().and_then(|page| page.title());
    // Shells, Perl, PHP, Ruby and Kotlin run code within double quotes, after one of these.
    let title = title
        .unwrap_or_else(|| UNTITLED.into())
        .replace(|it| is_active(it) || "$`#@".contains(it), "");
    format!("\"{}\"", title.replace('\\', "\\\\").replace('"', "\\\""))
}

fn read_text(path: &Path) -> Result<String> {
    let text = text::read_file(path)?;
    ensure!(
        !text.contains(['\0', '\u{fffd}']),
        "{} is not text, as a template must be",
        path.display()
    );
    Ok(text)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).into_iter().take(MOST_FILES + 2);
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    ensure!(
        entries.len() <= MOST_FILES + 1,
        "{} is over the limit of {MOST_FILES} files",
        folder.display()
    );
    Ok(entries
        .into_iter()
        .filter(|it| it.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
        .collect())
}

/// Writes a new file, which can be executed if `model` can.
fn create_like(path: &Path, text: &str, model: &Path) -> Result<()> {
    file::create(path, text)?;
    let permissions = model.metadata()?.permissions();
    if !permissions.readonly() {
        fs::set_permissions(path, permissions)?;
    }
    Ok(())
}
