//! Whom the site's maintainers can reach about this tool.

use std::net::IpAddr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

const LONGEST: usize = 200;
/// Endings of hosts that nobody outside can reach.
const PRIVATE_ENDINGS: [&str; 6] =
    [".local", ".localhost", ".localdomain", ".internal", ".lan", ".home.arpa"];

/// The `setting`, else the manifest's `repository`, else the web address of the clone's remote.
pub(crate) fn choose(setting: Option<String>, repository: &str) -> Result<Option<String>> {
    let Some(contact) = setting.or_else(|| (!repository.is_empty()).then(|| repository.into()))
    else {
        return Ok(remote().as_deref().and_then(web_address).filter(|it| fits_header(it)));
    };
    ensure!(
        fits_header(&contact),
        "the contact (ADVENT_CONTACT, or `repository` in Cargo.toml) must be one line of at most \
         {LONGEST} ASCII characters"
    );
    Ok(Some(contact))
}

fn fits_header(contact: &str) -> bool {
    contact.len() <= LONGEST && contact.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// The remote of the clone of Advent that we are in, or else were built in. Any other repository's
/// would tell the site about a stranger's project.
fn remote() -> Option<String> {
    let here = std::env::current_dir().unwrap_or_default();
    let mut folders = here.ancestors().chain(Path::new(env!("CARGO_MANIFEST_DIR")).ancestors());
    let clone = folders.find(|folder| folder.join("crates/advent/Cargo.toml").is_file())?;
    // With `--get-url`, git prints the address and does not contact it.
    let git = Command::new("git")
        .args(["--git-dir=.git", "ls-remote", "--get-url"])
        .current_dir(clone)
        .stderr(Stdio::null())
        .output();
    Some(String::from_utf8(git.ok()?.stdout).ok()?.trim().into())
}

/// A remote as a browser would open it: no user, password, port or query, and no private host.
fn web_address(remote: &str) -> Option<String> {
    let (authority, path) = match remote.split_once("://") {
        Some(("https" | "http" | "ssh" | "git" | "git+ssh", rest)) => rest.split_once('/')?,
        Some(_) => return None,
        None => remote.split_once(':')?,
    };
    let host = authority.rsplit('@').next()?.split(':').next()?.to_lowercase();
    let path = path.split(['?', '#']).next()?.trim_matches('/');
    let path = path.strip_suffix(".git").unwrap_or(path);
    let is_plain = |text: &str, marks: &str| {
        text.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it))
    };
    let is_public = host.contains('.')
        && host.parse::<IpAddr>().is_err()
        && !PRIVATE_ENDINGS.iter().any(|ending| host.ends_with(ending));
    (is_public && is_plain(&host, ".-") && !path.is_empty() && is_plain(path, "./-_~"))
        .then(|| format!("https://{host}/{path}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setting_wins_over_the_repository_and_must_fit_a_header() {
        assert_eq!(choose(Some("me".into()), "repo").unwrap().as_deref(), Some("me"));
        assert_eq!(choose(None, "repo").unwrap().as_deref(), Some("repo"));
        assert!(choose(Some("me\r\nX-Extra: 1".into()), "").is_err());
    }

    #[test]
    fn a_remote_loses_its_credentials() {
        for remote in [
            "https://name:p@ss@forge.example/elf/advent.git",
            "https://forge.example/elf/advent/?token=secret",
            "git@forge.example:elf/advent.git",
            "ssh://git@Forge.example:2222/elf/advent",
        ] {
            assert_eq!(web_address(remote).unwrap(), "https://forge.example/elf/advent");
        }
    }

    #[test]
    fn a_private_remote_is_no_contact() {
        for remote in [
            "",
            "/srv/advent.git",
            "../old.copy/a:b",
            "C:/advent",
            "file://forge.example/advent",
            "nas:advent",
            "http://192.168.0.2/advent",
            "https://git.office.lan/advent",
            "https://first.last:pa/ss@forge.example/advent",
        ] {
            assert_eq!(web_address(remote), None, "{remote}");
        }
    }
}
