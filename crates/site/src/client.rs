//! Requests to the site.

#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, Once};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rustls::crypto::CryptoProvider;
use ureq::http::StatusCode;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use crate::clock::Clock;
use crate::html::Document;
use crate::settings::{Settings, own_file};
use crate::text::{self, MOST_BYTES};
use crate::turn::Turn;
use crate::{Cookie, Date};

/// For a whole request, from looking up the host to the end of the body.
const TIME_LIMIT: Duration = Duration::from_secs(30);
const LOCKED_NOTICE: &str = "before it unlocks";

/// A failure that callers treat differently from the rest.
#[derive(Debug)]
pub enum Refusal {
    /// The site does not accept the cookie, so no further request can succeed.
    Cookie(String),
    /// The site has not opened the puzzle, though this machine's clock says that it is time.
    Locked,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cookie(explanation) => explanation,
            Self::Locked => "the site says that the day is still locked; is this clock ahead?",
        })
    }
}

impl std::error::Error for Refusal {}

impl Refusal {
    fn of(cookie: &Cookie, sign: &str) -> Self {
        let (origin, advice) = (cookie.origin(), cookie.how_to_renew());
        Self::Cookie(format!("the site refused the cookie from {origin} ({sign}). {advice}"))
    }

    pub(crate) fn logged_out(cookie: &Cookie) -> Self {
        Self::of(cookie, "it asks you to log in")
    }
}

/// A whole reply with status 200.
pub(crate) struct Body {
    pub bytes: Vec<u8>,
    pub is_html: bool,
}

impl Body {
    /// The reply as text and as a page, which must be one that is served to a logged-in user.
    pub fn into_page(self, cookie: &Cookie) -> Result<(String, Document)> {
        let html = cookie.redact(text::read(self.bytes.as_slice())?);
        let document = Document::parse(&html);
        if document.is_logged_out {
            bail!(Refusal::logged_out(cookie));
        }
        Ok((html, document))
    }
}

/// adventofcode.com, or what `ADVENT_SITE_URL` puts in its place.
pub struct Site {
    settings: Settings,
    agent: Agent,
    warn: fn(&str),
    contact_warning: Once,
}

impl Site {
    /// Reads the settings. It makes no request and needs no cookie yet.
    pub fn from_environment(warn: fn(&str)) -> Result<Self> {
        Ok(Self::new(Settings::from_environment()?, RootCerts::WebPki, TIME_LIMIT, warn))
    }

    fn new(settings: Settings, roots: RootCerts, time_limit: Duration, warn: fn(&str)) -> Self {
        let tls = TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(ring());
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(settings.user_agent())
            .timeout_global(Some(time_limit))
            .http_status_as_error(false)
            // A redirect is how the site refuses a cookie.
            .max_redirects(0)
            // The server may close an idle connection just as an answer is sent on it.
            .max_idle_connections(0)
            // A proxy would see the cookie of a plain request to loopback.
            .proxy(Proxy::try_from_env().filter(|_| !settings.is_loopback));
        Self { agent: config.build().new_agent(), settings, warn, contact_warning: Once::new() }
    }

    /// The clock that openings and waits go by.
    pub fn clock(&self) -> &Clock {
        &self.settings.clock
    }

    /// The cookie for the requests that are about to be made.
    pub fn cookie(&self) -> Result<Cookie> {
        let cookie = Cookie::find()?.context("there is no session cookie; run `login` first")?;
        self.ask_for_contact();
        Ok(cookie)
    }

    /// Asks the site whether it accepts `cookie`.
    pub fn check(&self, cookie: &Cookie) -> Result<()> {
        self.ask_for_contact();
        self.request(&mut self.turn()?, cookie, "/settings", None)?.into_page(cookie).map(drop)
    }

    pub(crate) fn warn(&self, message: &str) {
        (self.warn)(message);
    }

    fn ask_for_contact(&self) {
        if self.settings.contact.is_none() {
            self.contact_warning.call_once(|| {
                self.warn(
                    "the site asks tools for a contact, and there is none; \
                     set ADVENT_CONTACT, or `repository` in the workspace's Cargo.toml",
                );
            });
        }
    }

    pub(crate) fn turn(&self) -> Result<Turn<'_>> {
        Turn::wait(&own_file("last-request")?, self.clock())
    }

    /// Gets `path`, or posts `form` to it.
    pub(crate) fn request(
        &self,
        turn: &mut Turn,
        cookie: &Cookie,
        path: &str,
        form: Option<[(&str, &str); 2]>,
    ) -> Result<Body> {
        let url = format!("{}{path}", self.settings.address);
        let exchange = || -> Result<_, ureq::Error> {
            let response = match form {
                None => self.agent.get(&url).header("Cookie", cookie.header()).call(),
                Some(form) => {
                    self.agent.post(&url).header("Cookie", cookie.header()).send_form(form)
                }
            };
            let (head, body) = response?.into_parts();
            let is_html = body.mime_type() == Some("text/html");
            let bytes = body.into_with_config().limit(MOST_BYTES as u64).read_to_vec()?;
            Ok((head.status, Body { bytes, is_html }))
        };
        let (status, body) = turn.spend(exchange)?.map_err(|error| {
            let cause = match error {
                ureq::Error::Timeout(_) => "it timed out".into(),
                ureq::Error::BodyExceedsLimit(_) => {
                    format!("the reply is over the limit of {} MiB", MOST_BYTES >> 20)
                }
                other => cookie.redact(other.to_string()),
            };
            anyhow!("the request for {url} failed: {cause}")
        })?;
        accept(status, body, cookie)
    }
}

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but the other is slow to build"
)]
fn ring() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The path of a puzzle's page.
pub(crate) fn path_of(date: Date) -> String {
    format!("/{}/day/{}", date.year, date.day)
}

fn accept(status: StatusCode, body: Body, cookie: &Cookie) -> Result<Body> {
    match status.as_u16() {
        200 => Ok(body),
        302 | 303 | 400 | 401 => bail!(Refusal::of(cookie, "it may have expired")),
        500 => bail!(Refusal::of(cookie, "status 500: it is malformed, or the site is in trouble")),
        404 if String::from_utf8_lossy(&body.bytes).contains(LOCKED_NOTICE) => {
            bail!(Refusal::Locked)
        }
        _ => bail!("the site replied {status}"),
    }
}
