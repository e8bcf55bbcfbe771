//! Requests to the site.

mod agent;
mod settings;
#[cfg(test)]
mod tests;
mod turn;

use std::fmt;
use std::sync::{Once, OnceLock};
use std::time::Duration;

use advent_store::clock::Clock;
use advent_store::settings::own_file;
use advent_store::text::{self, MOST_BYTES};
use advent_store::{Account, Cookie, Date, file};
use anyhow::{Context, Result, anyhow, bail};
use ureq::Agent;
use ureq::http::StatusCode;
use ureq::tls::RootCerts;

use self::settings::Settings;
use self::turn::Turn;
use crate::html::Document;

/// For a whole request, from looking up the host to the end of the body.
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// Anything shorter is no real cookie or key, and could be in a page by chance.
const SHORTEST_SECRET: usize = 8;
const LOCKED_NOTICE: &str = "before it unlocks";

/// A failure that callers treat differently from the rest.
#[derive(Debug)]
pub enum Refusal {
    /// The site does not accept the cookie, so no further request can succeed.
    Cookie(String),
    /// The site has not opened the puzzle, though this machine's clock says that it is time.
    Locked,
    /// The site does not accept a leaderboard's view key.
    ViewKey,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cookie(explanation) => explanation,
            Self::ViewKey => "the site refused the view key",
            Self::Locked => "the site says that the day is still locked; is this clock ahead?",
        })
    }
}

impl std::error::Error for Refusal {}

/// Who a request says that it is from.
#[derive(Clone, Copy)]
pub(crate) enum Access<'a> {
    Cookie(&'a Cookie),
    /// No account, though perhaps a leaderboard's view key.
    Anyone(Option<&'a str>),
}

impl Access<'_> {
    /// `text` without the cookie or key, in case a server repeats it.
    fn redact(self, text: String) -> String {
        let (secret, stand_in) = match self {
            Self::Cookie(cookie) => (cookie.secret(), "[cookie]"),
            Self::Anyone(key) => (key.unwrap_or_default(), "[key]"),
        };
        if secret.len() < SHORTEST_SECRET { text } else { text.replace(secret, stand_in) }
    }
}

/// A whole reply with status 200.
pub(crate) struct Body {
    pub bytes: Vec<u8>,
    pub is_html: bool,
}

/// adventofcode.com, or what `ADVENT_SITE_URL` puts in its place.
pub struct Site {
    settings: Settings,
    account: Account,
    /// Made for the first request, as loading the certificates takes a while.
    agent: OnceLock<Agent>,
    warn: fn(&str),
    contact_warning: Once,
}

impl Site {
    /// The least time between two requests.
    pub const GAP: Duration = turn::GAP;

    /// Reads the settings. It makes no request and needs no cookie yet.
    pub fn from_environment(account: Account, warn: fn(&str)) -> Result<Self> {
        Ok(Self::new(Settings::from_environment()?, account, warn))
    }

    fn new(settings: Settings, account: Account, warn: fn(&str)) -> Self {
        Self { settings, account, agent: OnceLock::new(), warn, contact_warning: Once::new() }
    }

    fn agent(&self) -> Result<&Agent> {
        if let Some(agent) = self.agent.get() {
            return Ok(agent);
        }
        let is_secure = self.settings.address.starts_with("https");
        let roots = if is_secure { agent::trusted_roots()? } else { RootCerts::WebPki };
        let agent = agent::build(&self.settings, roots, TIME_LIMIT)?;
        Ok(self.agent.get_or_init(|| agent))
    }

    /// The address of a puzzle's page.
    pub fn address_of(&self, date: Date) -> String {
        self.settings.address.clone() + &path_of(date)
    }

    /// The account that requests are made for.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// The clock that openings and waits go by.
    pub fn clock(&self) -> &Clock {
        &self.settings.clock
    }

    /// The cookie for the requests that are about to be made.
    pub fn cookie(&self) -> Result<Cookie> {
        let missing =
            || format!("there is no session cookie; run {} first", self.account.login_command());
        let cookie = Cookie::find(&self.account)?.with_context(missing)?;
        self.ask_for_contact();
        Ok(cookie)
    }

    /// Asks the site whether it accepts `cookie`. It warns if the account is not the one that was
    /// checked last, whose answers would be taken for this one's.
    pub fn check(&self, cookie: &Cookie) -> Result<()> {
        let settings =
            self.request(&mut self.turn()?, Access::Cookie(cookie), "/settings", None)?;
        let (html, _) = self.page_of(&settings, cookie)?;
        let number = html.split_once("ownerproof-").and_then(|(_, rest)| rest.split_once('-'));
        let Some(Ok(number)) = number.map(|(digits, _)| digits.parse::<u64>()) else {
            return Ok(());
        };
        file::update(&self.account.file("owner")?, |earlier| {
            if earlier.trim().parse().is_ok_and(|earlier: u64| earlier != number) {
                self.warn(
                    "this cookie is another account's than the last, whose inputs and answers are \
                     still in use; `--account NAME` keeps a second account apart",
                );
            }
            Ok(format!("{number}\n"))
        })
    }

    pub(crate) fn warn(&self, message: &str) {
        (self.warn)(message);
    }

    /// Warns of a missing contact, unless some earlier command has.
    fn ask_for_contact(&self) {
        if self.settings.contact.is_none() {
            self.contact_warning.call_once(|| {
                if own_file("contact-warned").and_then(|mark| file::create(&mark, "")).is_ok() {
                    self.warn(
                        "the site asks tools to name a contact, and may block one that does not; \
                         `login --contact ADDRESS` stores one, or set ADVENT_CONTACT",
                    );
                }
            });
        }
    }

    /// Waits for the right to make a request, which is known to be possible by then.
    pub(crate) fn turn(&self) -> Result<Turn<'_>> {
        self.agent()?;
        self.ask_for_contact();
        Turn::wait(&own_file("last-request")?, self.clock())
    }

    /// Gets `path`, or posts `form` to it.
    pub(crate) fn request(
        &self,
        turn: &mut Turn,
        access: Access,
        path: &str,
        form: Option<[(&str, &str); 2]>,
    ) -> Result<Body> {
        let url = format!("{}{path}", self.settings.address);
        let agent = self.agent()?;
        let exchange = || -> Result<_, ureq::Error> {
            let response = match (access, form) {
                (Access::Cookie(cookie), None) => {
                    agent.get(&url).header("Cookie", cookie.header()).call()
                }
                (Access::Cookie(cookie), Some(form)) => {
                    agent.post(&url).header("Cookie", cookie.header()).send_form(form)
                }
                (Access::Anyone(key), _) => {
                    agent.get(&url).query_pairs(key.map(|key| ("view_key", key))).call()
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
                other => access.redact(other.to_string()),
            };
            anyhow!("the request for {url} failed: {cause}")
        })?;
        self.accept(status, body, access)
    }

    /// A reply as text and as a page, which must be one that is served to a logged-in user.
    pub(crate) fn page_of(&self, body: &Body, cookie: &Cookie) -> Result<(String, Document)> {
        let html = Access::Cookie(cookie).redact(text::read(body.bytes.as_slice())?);
        let document = Document::parse(&html);
        if document.is_logged_out {
            bail!(self.logged_out(cookie));
        }
        Ok((html, document))
    }

    pub(crate) fn logged_out(&self, cookie: &Cookie) -> Refusal {
        self.refusal(cookie, "it asks you to log in")
    }

    fn refusal(&self, cookie: &Cookie, sign: &str) -> Refusal {
        let (origin, advice) = (cookie.origin(), cookie.how_to_renew(&self.account));
        Refusal::Cookie(format!("the site refused the cookie from {origin} ({sign}). {advice}"))
    }

    fn accept(&self, status: StatusCode, body: Body, access: Access) -> Result<Body> {
        match (status.as_u16(), access) {
            (200, _) => Ok(body),
            (302 | 303 | 400 | 401, Access::Cookie(cookie)) => {
                bail!(self.refusal(cookie, "it may have expired"))
            }
            // The site says this of its own troubles too, so it is no refusal.
            (500, Access::Cookie(cookie)) => bail!(
                "the site replied {status}: it is in trouble, or the cookie from {} is malformed",
                cookie.origin()
            ),
            (302 | 303 | 400 | 401 | 403, Access::Anyone(Some(_))) => bail!(Refusal::ViewKey),
            (404, _) if String::from_utf8_lossy(&body.bytes).contains(LOCKED_NOTICE) => {
                bail!(Refusal::Locked)
            }
            _ => bail!("the site replied {status}"),
        }
    }
}

/// The path of a puzzle's page.
pub(crate) fn path_of(date: Date) -> String {
    format!("/{}/day/{}", date.year, date.day)
}
