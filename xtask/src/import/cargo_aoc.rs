//! Splitting a cargo-aoc project, which is one crate for a year, into a crate for each day.
//!
//! Each day gets the project's root file, without the days that it does not use. A module that only
//! one day uses moves in with it. The others are stored once, and each day names them by `#[path]`,
//! so that `crate::` and `pub(crate)` mean what they did.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use advent_cli::private::warn;
use advent_store::{Date, Inputs, text};
use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, table, value};

use super::plan::{Plan, files_in, read, without_dots};
use super::private::Privacy;
use super::shared_folder;
use super::source::{Declaration, Source};
use crate::day_crate::{DayCrate, Home};
use crate::install::{Draft, Files};
use crate::manifest::{Manifest, way};
use crate::mine::seen_from;
use crate::new::{ensure_possible, title_literal};

/// What is not a part of any one day.
const LEFT_BEHIND: [&str; 5] = ["benches", "build.rs", "examples", "src/bin", "tests"];

pub struct Project {
    manifest: Manifest,
    year: u16,
    root: Source,
    /// One for each of `root.modules`.
    modules: Vec<Module>,
}

/// A module of the root file, with all that are within it.
struct Module {
    /// By their paths from `src`.
    files: BTreeMap<PathBuf, Source>,
    /// Its own file, from `src`.
    main: PathBuf,
}

impl Module {
    fn read(src: &Path, Declaration { name, has_path, .. }: &Declaration) -> Result<Self> {
        ensure!(!has_path, "`mod {name}` has a #[path]; move its file to src/{name}.rs first");
        let (beside, within) = (format!("{name}.rs"), format!("{name}/mod.rs"));
        let main = PathBuf::from(if src.join(&within).exists() { within } else { beside });
        let mut paths = vec![main.clone()];
        if src.join(name).is_dir() {
            paths.extend(files_in(&src.join(name))?.keys().map(|it| Path::new(name).join(it)));
            paths.retain(|path| path.extension().is_some_and(|it| it == "rs"));
        }
        let files = paths.into_iter().map(|path| Ok((path.clone(), source(&src.join(path))?)));
        Ok(Self { files: files.collect::<Result<_>>()?, main })
    }

    fn days(&self) -> BTreeSet<u8> {
        self.files.values().flat_map(|file| &file.days).copied().collect()
    }

    /// Where one of its files goes. A file that `#[path]` names finds its modules beside it.
    fn new_name(&self, path: &Path) -> PathBuf {
        let has_modules = path == self.main && self.files.len() > 1 && !path.ends_with("mod.rs");
        if has_modules { path.with_extension("").join("mod.rs") } else { path.into() }
    }
}

impl Project {
    /// Gives `None` if `folder` is no cargo-aoc project.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let src = folder.join("src");
        let root = ["lib.rs", "main.rs"].iter().map(|it| src.join(it)).find(|it| it.is_file());
        let Some(root) = root.as_deref().map(source).transpose()? else { return Ok(None) };
        let Some(year) = root.year else { return Ok(None) };
        let modules = root.modules.iter().map(|it| Module::read(&src, it));
        let modules = modules.collect::<Result<Vec<_>>>()?;
        Ok(Some(Self { manifest: Manifest::read(folder)?, year, root, modules }))
    }

    pub fn plan(&self, plan: &mut Plan, inputs: &Inputs) -> Result<()> {
        let days = self.modules.iter().flat_map(Module::days).chain(self.root.days.clone());
        let needs: BTreeMap<_, _> = days.map(|day| (day, self.modules_for(day))).collect();
        ensure!(!needs.is_empty(), "the project has no #[aoc] function");
        let shared = plan.checkout.folder.join(shared_folder(self.year));
        let private = plan.private_folder(&shared_folder(self.year));
        let privacy = Privacy::of(&self.manifest.folder)?;
        let mut mover = Mover { project: self, plan, inputs, privacy, shared, private };
        for (&number, needed) in &needs {
            let day = Home::Mine.day(Date { year: self.year, day: number });
            ensure_possible(day.date)?;
            let is_alone = |index: usize| {
                self.modules[index].days().contains(&number)
                    && needs.values().filter(|it| it.contains(&index)).count() == 1
            };
            if mover.plan.claim(&day.folder()) {
                mover.draft(day, &needed.iter().map(|&it| (it, is_alone(it))).collect())?;
            }
        }
        for date in advent_store::calendar::days_of(self.year) {
            if self.old_input(date).is_file() {
                mover.bring_input(date)?;
            }
        }
        let has = |name: &&str| self.manifest.folder.join(name).exists();
        for name in LEFT_BEHIND.into_iter().filter(has) {
            warn(format_args!("{name} belongs to no one day, and is not imported"));
        }
        Ok(())
    }

    /// The modules that solve `day` or no day at all, and any others that those name.
    fn modules_for(&self, day: u8) -> BTreeSet<usize> {
        let mut needed = BTreeSet::<usize>::new();
        loop {
            let files = needed.iter().flat_map(|&index| self.modules[index].files.values());
            let names: BTreeSet<_> = files.chain([&self.root]).flat_map(|it| &it.names).collect();
            let is_needed = |&index: &usize| {
                let days = self.modules[index].days();
                days.is_empty()
                    || days.contains(&day)
                    || names.contains(&self.root.modules[index].name)
            };
            let more: BTreeSet<_> = (0..self.modules.len()).filter(is_needed).collect();
            if more == needed {
                return needed;
            }
            needed = more;
        }
    }

    fn old_input(&self, Date { year, day }: Date) -> PathBuf {
        self.manifest.folder.join(format!("input/{year}/day{day}.txt"))
    }
}

struct Mover<'a> {
    project: &'a Project,
    plan: &'a mut Plan,
    inputs: &'a Inputs,
    privacy: Privacy,
    shared: PathBuf,
    /// In the inputs folder, for what the days need and must not commit.
    private: PathBuf,
}

impl Mover<'_> {
    /// `needed` has the day's modules, each with whether it is the day's alone.
    fn draft(&mut self, day: DayCrate, needed: &BTreeMap<usize, bool>) -> Result<()> {
        let Project { root, modules, .. } = self.project;
        let src = self.plan.checkout.folder.join(day.folder()).join("src");
        let (mut files, mut edits) = (Files::new(), self.includes(root, "lib.rs".as_ref(), &src)?);
        for (index, (module, Declaration { place, .. })) in
            modules.iter().zip(&root.modules).enumerate()
        {
            let is_private = |path| self.privacy.is_private(&Path::new("src").join(path));
            let is_private = module.files.keys().any(is_private);
            match needed.get(&index) {
                None => edits.push((place.clone(), String::new())),
                Some(true) if !is_private => {
                    let moved = self.moved(module, &src)?.into_iter();
                    files.extend(moved.map(|(path, text)| (Path::new("src").join(path), text)));
                }
                Some(_) => {
                    let shared = if is_private { &self.private } else { &self.shared }.clone();
                    let moved = self.moved(module, &shared)?.into_iter();
                    self.plan.loose.extend(moved.map(|(path, text)| (shared.join(path), text)));
                    let path = way(&src, &shared.join(module.new_name(&module.main)));
                    // One day may use only some of what it shares.
                    let attributes = format!("#[allow(unused)]\n#[path = {path:?}]\n");
                    edits.push((place.start..place.start, attributes));
                }
            }
        }
        let manifest = self.manifest(day)?;
        let is_2015 = manifest["package"]["edition"].as_str() == Some("2015");
        let library = format!(
            "{}\n\n{}advent_puzzle::day! {{ year: {}, day: {}, title: {} }}\n",
            root.edited(edits).trim_end(),
            if is_2015 { "extern crate advent_puzzle;\n" } else { "" },
            day.date.year,
            day.date.day,
            title_literal(self.inputs, day.date)
        );
        files.insert("src/lib.rs".into(), library.into());
        self.plan.crates.push(Draft { folder: day.folder(), manifest, files });
        Ok(())
    }

    /// The module's files as they must read in `folder`.
    fn moved(&mut self, module: &Module, folder: &Path) -> Result<Files> {
        let mut files = Files::new();
        for (path, source) in &module.files {
            let new = module.new_name(path);
            let edits =
                self.includes(source, path, folder.join(&new).parent().unwrap_or(folder))?;
            files.insert(new, source.edited(edits).into());
        }
        Ok(files)
    }

    /// Brings along what the file at `old` in `src` includes, and gives its paths from `new_folder`.
    /// An input or another private file goes to the inputs folder, so that it is not committed.
    fn includes(
        &mut self,
        source: &Source,
        old: &Path,
        new_folder: &Path,
    ) -> Result<Vec<(Range<usize>, String)>> {
        let project = &self.project.manifest.folder;
        let mut edits = Vec::new();
        for (path, place) in &source.includes {
            let from = project.join("src").join(old).with_file_name(path);
            let is_input = |&date: &Date| {
                let input = self.project.old_input(date);
                // An input that git ignores may not be there yet.
                from.ends_with(input.strip_prefix(project).unwrap_or(&input))
            };
            let to = if let Some(date) =
                advent_store::calendar::days_of(self.project.year).find(is_input)
            {
                self.new_input(date)?
            } else if from.exists() {
                let from = without_dots(&from);
                let Ok(within) = from.strip_prefix(project) else {
                    edits.push((place.clone(), format!("{:?}", way(new_folder, &from))));
                    continue;
                };
                let home =
                    if self.privacy.is_private(within) { &self.private } else { &self.shared };
                let to = home.join("included").join(within);
                self.plan.loose.insert(to.clone(), read(&from)?);
                to
            } else {
                warn(format_args!("src/{} includes {path}, which is not there", old.display()));
                continue;
            };
            edits.push((place.clone(), format!("{:?}", way(new_folder, &to))));
        }
        Ok(edits)
    }

    fn new_input(&self, date: Date) -> Result<PathBuf> {
        let usual = || self.inputs.day_folder(date).with_extension("txt");
        let path = self.inputs.input(date).unwrap_or_else(usual);
        Ok(self.plan.inputs.join(path.strip_prefix(self.inputs.root())?))
    }

    fn bring_input(&mut self, date: Date) -> Result<()> {
        self.plan.loose.insert(self.new_input(date)?, read(&self.project.old_input(date))?);
        Ok(())
    }

    fn manifest(&mut self, day: DayCrate) -> Result<DocumentMut> {
        let old = self.plan.moved(&self.project.manifest, &day.folder())?;
        let mut manifest = DocumentMut::new();
        manifest["package"] = table();
        manifest["package"]["name"] = value(day.package());
        manifest["package"]["edition"] =
            old["package"].get("edition").map_or(value("2015"), Clone::clone);
        manifest["dependencies"] = table();
        for key in ["dependencies", "dev-dependencies", "target", "features"] {
            manifest.extend(old.get(key).map(|item| (key, item.clone())));
        }
        let dependencies = &mut manifest["dependencies"];
        ensure!(dependencies.is_table_like(), "the project's [dependencies] is no table");
        for name in ["aoc-runner", "advent-puzzle"] {
            dependencies[name] = value(toml_edit::InlineTable::from_iter([("workspace", true)]));
        }
        // Through these attributes, `day!` learns of the solvers.
        let macros = seen_from(&self.plan.checkout, "advent-macros", "../../..");
        dependencies["aoc-runner-derive"] = macros.context("the checkout has no advent-macros")?;
        dependencies["aoc-runner-derive"]["package"] = value("advent-macros");
        manifest["lints"] = table();
        manifest["lints"]["workspace"] = value(true);
        Ok(manifest)
    }
}

fn source(path: &Path) -> Result<Source> {
    Source::parse(text::read_file(path)?).with_context(|| path.display().to_string())
}
