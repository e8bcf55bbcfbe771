//! What the environment says about reaching the site.

use std::net::IpAddr;

use advent_store::Contact;
use advent_store::clock::Clock;
use advent_store::settings::variable;
use anyhow::{Context, Result, ensure};
use ureq::http::Uri;

const SITE: &str = "https://adventofcode.com";

pub(crate) struct Settings {
    /// With no slash at the end.
    pub address: String,
    pub is_loopback: bool,
    pub contact: Option<Contact>,
    pub clock: Clock,
}

impl Settings {
    pub fn from_environment() -> Result<Self> {
        let address = variable("ADVENT_SITE_URL").unwrap_or_else(|| SITE.into());
        let is_loopback = vet(&address)?;
        let contact = Contact::find()?;
        // The real site's waits cannot be skipped.
        let test_clock = variable("ADVENT_TEST_CLOCK").filter(|_| is_loopback);
        let clock = test_clock.map_or(Clock::System, |path| Clock::File(path.into()));
        Ok(Self { address: address.trim_end_matches('/').into(), is_loopback, contact, clock })
    }

    pub fn user_agent(&self) -> String {
        let contact = self.contact.as_ref().map_or_else(String::new, |it| format!(" ({it})"));
        format!("advent/{}{contact}", env!("CARGO_PKG_VERSION"))
    }
}

/// Refuses an address that a cookie may not go to, and tells whether it is on loopback.
fn vet(address: &str) -> Result<bool> {
    let uri: Uri = address.parse().context("ADVENT_SITE_URL is not an address")?;
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_loopback = host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    ensure!(
        uri.scheme_str() == Some("https") || (uri.scheme_str() == Some("http") && is_loopback),
        "ADVENT_SITE_URL must begin with https://, or with http:// for loopback, \
         as the cookie would travel in the clear"
    );
    Ok(is_loopback)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cookie_goes_only_over_https_or_to_loopback() {
        for local in ["http://localhost:1", "http://127.0.0.9/", "http://[::1]:80"] {
            assert!(vet(local).unwrap(), "{local}");
        }
        assert!(!vet("https://site.invalid").unwrap());
        for exposed in [
            "http://site.invalid",
            "http://localhost.site.invalid",
            "http://127.0.0.1@site.invalid",
            "ftp://localhost",
            "localhost",
        ] {
            assert!(vet(exposed).is_err(), "{exposed}");
        }
    }
}
