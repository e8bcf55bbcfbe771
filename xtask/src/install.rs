//! Putting new crates into a workspace. A half-written one would break every cargo command there,
//! so each is written elsewhere and moved into place whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use advent_store::file;
use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

use crate::day_crate::Home;
use crate::manifest::{dependencies, is_inherited};
use crate::mine;
use crate::workspace::Workspace;

/// Contents by path.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A crate that is not on disk yet.
pub struct Draft {
    /// Where it goes, from the checkout's root.
    pub folder: String,
    pub manifest: DocumentMut,
    /// The other files, from the crate's folder.
    pub files: Files,
}

/// Installs all the crates, or none. Only cargo can judge a manifest, and only in place, so if it
/// refuses one they are moved out again.
pub fn install(workspace: &mut Workspace, home: Home, mut drafts: Vec<Draft>) -> Result<()> {
    for Draft { folder, .. } in &drafts {
        let is_free = !file::is_present(&workspace.root.join(folder));
        ensure!(is_free, "{folder} is there already, and is left as it is");
    }
    if home == Home::Mine {
        if !mine::exists(&workspace.root) {
            mine::write(&workspace.root, &[])?;
        }
        let all = drafts.iter_mut().flat_map(|draft| dependencies(&mut draft.manifest));
        let inherited: Vec<_> = all.filter(|(_, it)| is_inherited(it)).map(|it| it.0).collect();
        mine::offer(&workspace.root, &inherited)?;
    }
    let staging = workspace.staging_folder(home)?;
    let mut moves = Vec::new();
    for (number, Draft { folder, manifest, files }) in drafts.iter().enumerate() {
        let staged = staging.path().join(number.to_string());
        file::create(&staged.join("Cargo.toml"), manifest.to_string())?;
        files.iter().try_for_each(|(path, content)| file::create(&staged.join(path), content))?;
        moves.push((staged, workspace.root.join(folder)));
    }
    let before = workspace.days.clone();
    if let Err(refusal) = move_in(workspace, home, &moves) {
        workspace.register(before)?;
        for (staged, place) in moves.iter().filter(|(staged, _)| !staged.exists()) {
            fs::rename(place, staged)
                .with_context(|| format!("{refusal}\nDelete {}", place.display()))?;
            remove_year_if_empty(place);
        }
        return Err(refusal);
    }
    workspace.update_lock_file(home);
    Ok(())
}

fn move_in(workspace: &mut Workspace, home: Home, moves: &[(PathBuf, PathBuf)]) -> Result<()> {
    for (staged, place) in moves {
        fs::create_dir_all(place.parent().unwrap_or(place))
            .and_then(|()| fs::rename(staged, place))
            .with_context(|| format!("cannot make {}", place.display()))?;
    }
    workspace.register(workspace.days_on_disk()?)?;
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = workspace.cargo(home).args(arguments).output().context("cannot start cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo refuses a manifest:\n{}", complaint.trim());
    Ok(())
}

/// Takes away the folder that `day` was in, unless anything is left there.
pub fn remove_year_if_empty(day: &Path) {
    let _ = day.parent().map(fs::remove_dir);
}
