//! `web`: builds the page, and serves it or writes it to a folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use advent_cli::private::{Selection, note};
use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::Value;
use walkdir::WalkDir;

use crate::day_crate::{DayCrate, Home};
use crate::workspace::{Workspace, is_shipped};

const TARGET: &str = "wasm32-unknown-unknown";
/// A file that only a built page has.
const MARKER: &str = "days/calendar.json";
/// The default is 1 MiB, and days that recurse are tested with a main thread's 8.
const STACK: &str = "link-arg=-zstack-size=8388608";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(Args)]
pub struct Web {
    /// Build only these years or days, such as `2023,2020/24` [default: every day]
    #[arg(long, value_name = "DAYS", value_delimiter = ',', value_parser = selection)]
    only: Vec<Selection>,
    /// Write static files into this folder, and serve nothing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Serve on this port of 127.0.0.1
    #[arg(long, value_name = "N", default_value_t = 2512, conflicts_with = "out")]
    port: u16,
}

impl Web {
    pub fn execute(&self, workspace: &Workspace) -> Result<ExitCode> {
        let page = workspace.root.join("crates/web/page");
        let days = self.days(workspace)?;
        self.out.as_deref().map(check_destination).transpose()?;
        check_tools(&workspace.root)?;

        let module = build_module(workspace, &days)?;
        fs::create_dir_all(page.join("generated"))?;
        fs::copy(module, page.join("generated/linked.wasm")).context("cannot copy the module")?;
        install_packages(&page)?;
        npm(&page, &["run", "--silent", "shrink"])?;
        npm(&page, &["run", "--silent", "build"])?;

        if let Some(out) = &self.out {
            copy_folder(&page.join("generated/site"), out)
                .with_context(|| format!("cannot write to {}", out.display()))?;
            note(format_args!("The page is in {}", out.display()));
        } else {
            npm(&page, &["run", "--silent", "serve", "--", "--port", &self.port.to_string()])?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// A player's own days are never put on a page, which may be published.
    fn days(&self, workspace: &Workspace) -> Result<Vec<DayCrate>> {
        let mut days = workspace.days.clone();
        days.retain(|day| {
            day.home == Home::Crates
                && is_shipped(&workspace.root.join(day.folder()), day.date)
                && (self.only.is_empty() || self.only.iter().any(|only| only.covers(day.date)))
        });
        ensure!(!days.is_empty(), "none of these days is shipped");
        Ok(days)
    }
}

fn selection(text: &str) -> Result<Selection> {
    let (year, day) = text.split_once('/').map_or((text, None), |(year, day)| (year, Some(day)));
    let numbers = year.parse().and_then(|year| Ok((year, day.map(str::parse).transpose()?)));
    let (year, day) = numbers.ok().context("write a year or a day, such as 2023 or 2023/17")?;
    Ok(Selection { year: Some(year), day })
}

/// Refuses a folder in which the page could overwrite someone's files.
fn check_destination(out: &Path) -> Result<()> {
    let is_visible = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let has_files = out.read_dir().is_ok_and(|entries| entries.flatten().any(is_visible));
    ensure!(
        !has_files || out.join(MARKER).is_file(),
        "{} has other files in it; name a new folder, or one that this command wrote",
        out.display()
    );
    Ok(())
}

fn check_tools(root: &Path) -> Result<()> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let libraries = rustc.current_dir(root).args(["--print=target-libdir", "--target", TARGET]);
    let libraries = libraries.output().context("cannot start rustc")?.stdout;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir(),
        "the page needs Rust's WebAssembly target; install it with `rustup target add {TARGET}`"
    );
    ensure!(
        Command::new(NPM).arg("--version").output().is_ok_and(|npm| npm.status.success()),
        "the page needs Node.js 20.19 or later, with npm; see https://nodejs.org"
    );
    Ok(())
}

/// The crate is a library to the rest of the workspace, and becomes a module only here.
fn build_module(workspace: &Workspace, days: &[DayCrate]) -> Result<PathBuf> {
    let features: Vec<_> = days.iter().map(|day| format!("advent/{}", day.package())).collect();
    let output = workspace
        .cargo(Home::Crates)
        .args(["rustc", "--package=advent-web", "--lib", "--crate-type=cdylib", "--profile=web"])
        .args(["--target", TARGET, "--features=module", "--features", &features.join(",")])
        .args(["--message-format=json-render-diagnostics", "--", "-C", STACK])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(output.status.success(), "the build failed");
    let module = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        let file = PathBuf::from(message["filenames"][0].as_str()?);
        (file.extension()? == "wasm").then_some(file)
    };
    String::from_utf8_lossy(&output.stdout).lines().find_map(module).context("no module was built")
}

fn install_packages(page: &Path) -> Result<()> {
    let changed = |file| page.join(file).metadata().and_then(|it| it.modified()).ok();
    // npm writes the second file as it finishes.
    if changed("package-lock.json") > changed("node_modules/.package-lock.json") {
        npm(page, &["ci", "--no-audit", "--no-fund"])?;
    }
    Ok(())
}

fn npm(page: &Path, arguments: &[&str]) -> Result<()> {
    let status = Command::new(NPM).current_dir(page).args(arguments).status();
    let status = status.context("cannot start npm")?;
    ensure!(status.success(), "`npm {}` failed", arguments.join(" "));
    Ok(())
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_takes_a_year_or_a_day() {
        let read = |text| selection(text).ok().map(|it| (it.year, it.day));
        assert_eq!(read("2023"), Some((Some(2023), None)));
        assert_eq!(read("2023/07"), Some((Some(2023), Some(7))));
        assert_eq!([read("2023/"), read("seventeen")], [None, None]);
    }

    #[test]
    fn the_page_overwrites_only_an_earlier_page() -> Result<()> {
        let out = tempfile::tempdir()?;
        fs::create_dir(out.path().join(".git"))?;
        check_destination(out.path())?;
        check_destination(&out.path().join("new"))?;
        fs::write(out.path().join("index.html"), "my blog")?;
        assert!(check_destination(out.path()).is_err());
        fs::create_dir(out.path().join("days"))?;
        fs::write(out.path().join(MARKER), "[]")?;
        check_destination(out.path())
    }
}
