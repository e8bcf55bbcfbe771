//! Reading a `Cargo.toml`, which is quicker than asking cargo and works on a broken workspace.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use advent_store::text;
use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, TableLike};

#[derive(Clone)]
pub struct Manifest {
    pub folder: PathBuf,
    pub toml: DocumentMut,
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self> {
        Ok(Self { folder: folder.into(), toml: read_toml(&folder.join("Cargo.toml"))? })
    }

    pub fn get(&self, keys: &[&str]) -> Option<&Item> {
        keys.iter().try_fold(self.toml.as_item(), |table, key| table.get(key))
    }

    pub fn name(&self) -> Option<&str> {
        self.get(&["package", "name"])?.as_str()
    }

    /// The manifest that this one inherits from.
    pub fn workspace(&self) -> Option<Self> {
        let mut above = self.folder.ancestors().filter_map(|folder| Self::read(folder).ok());
        above.find(|manifest| manifest.toml.contains_key("workspace"))
    }

    /// What this workspace offers its members under `name`.
    pub fn offer(&self, name: &str) -> Option<&Item> {
        self.get(&["workspace", "dependencies", name])
    }

    /// The folder of a dependency that this manifest gives by path.
    pub fn folder_of(&self, dependency: &Item) -> Option<PathBuf> {
        Some(self.folder.join(dependency.get("path")?.as_str()?))
    }
}

pub fn read_toml(path: &Path) -> Result<DocumentMut> {
    text::read_file(path)?.parse().with_context(|| format!("cannot read {}", path.display()))
}

/// Each dependency of every kind and for every target, with its name.
pub fn dependencies(manifest: &mut DocumentMut) -> Vec<(String, &mut Item)> {
    fn within(table: &mut dyn TableLike) -> Vec<(String, &mut Item)> {
        let mut all = Vec::new();
        for (key, item) in table.iter_mut() {
            let entries = item.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut);
            if key.ends_with("dependencies") {
                all.extend(entries.map(|(name, dependency)| (name.get().into(), dependency)));
            } else if key == "target" {
                all.extend(entries.filter_map(|(_, it)| it.as_table_like_mut()).flat_map(within));
            }
        }
        all
    }
    within(manifest.as_table_mut())
}

/// Whether a key is `workspace = true`.
pub fn is_inherited(item: &Item) -> bool {
    item.get("workspace").is_some()
}

/// `folder`, and those of the crates that it depends on by path, at any remove. A manifest that
/// cannot be read leads no further.
pub fn with_path_dependencies(folder: &Path) -> BTreeSet<PathBuf> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![folder.to_owned()]);
    while let Some(folder) = waiting.pop() {
        if let Ok(folder) = folder.canonicalize()
            && found.insert(folder.clone())
            && let Ok(manifest) = Manifest::read(&folder)
        {
            let workspace = manifest.workspace();
            for (name, dependency) in dependencies(&mut manifest.toml.clone()) {
                waiting.extend(match &workspace {
                    Some(root) if is_inherited(dependency) => {
                        root.offer(&name).and_then(|offer| root.folder_of(offer))
                    }
                    _ => manifest.folder_of(dependency),
                });
            }
        }
    }
    found
}

/// The way from `folder` to `target`, with `/` on every system. Both start from the same place.
pub fn way(folder: &Path, target: &Path) -> String {
    let way = pathdiff::diff_paths(target, folder).unwrap_or_else(|| target.into());
    way.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
