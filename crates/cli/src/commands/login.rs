//! `login`: check a session cookie and store it.

use std::io::{IsTerminal, stdin};

use advent_store::{Account, Contact, Cookie, text};
use anyhow::{Context as _, Result, ensure};
use clap::Args;
use console::Term;

use crate::context::site;
use crate::screen::question::ask_for_text;
use crate::screen::terminal::{plain, print, warn};

#[derive(Args)]
pub struct Login {
    /// Store an e-mail or web address that requests give the site as a contact; "" forgets it
    #[arg(long, value_name = "ADDRESS")]
    contact: Option<String>,
    /// Taken only to be refused, as the usual error would repeat the cookie.
    #[arg(hide = true)]
    cookie: Vec<String>,
}

impl Login {
    pub fn execute(&self, account: &Account) -> Result<bool> {
        ensure!(
            self.cookie.is_empty(),
            "`login` takes the cookie at its prompt or on standard input, out of the shell's history"
        );
        if let Some(address) = &self.contact {
            store_contact(Contact::parse(address, "--contact")?.as_ref())?;
        }
        let needs_no_cookie = self.contact.is_some() && Cookie::find(account)?.is_some();
        let (pasted, origin) = match (stdin().is_terminal(), needs_no_cookie) {
            (true, true) => return Ok(true),
            (true, false) => (prompt()?, "the prompt"),
            (false, _) => {
                let piped = text::read(stdin().lock()).context("cannot read standard input")?;
                (piped, "standard input")
            }
        };
        if self.contact.is_some() && pasted.trim().is_empty() {
            return Ok(true);
        }
        let cookie = Cookie::parse(&pasted, origin)?;
        if self.contact.is_none() && Contact::find()?.is_none() {
            offer_contact()?;
        }
        log_in(account, &cookie)?;
        Ok(true)
    }
}

fn offer_contact() -> Result<()> {
    let question = "The site asks tools to name a contact with each request, in case one misbehaves.\n\
                    An e-mail or web address to send (Enter for none):";
    match Contact::parse(&ask_for_text(question)?.unwrap_or_default(), "the prompt")? {
        None => Ok(()),
        Some(contact) => store_contact(Some(&contact)),
    }
}

fn store_contact(contact: Option<&Contact>) -> Result<()> {
    let file = plain(Contact::store(contact)?.display());
    Ok(match contact {
        Some(contact) => print(format_args!("The contact {contact} is in {file}")),
        None => print("No contact is stored now."),
    }?)
}

/// Stores `cookie` if the site accepts it.
pub fn log_in(account: &Account, cookie: &Cookie) -> Result<()> {
    site(account)?.check(cookie)?;
    print(format_args!("Logged in. The cookie is in {}", plain(cookie.store(account)?.display())))?;
    if let Some(variable) = cookie.hidden_by(account) {
        warn(format_args!("{variable} holds another cookie, which is used until you unset it"));
    }
    Ok(())
}

fn prompt() -> Result<String> {
    let terminal = [Term::stderr(), Term::stdout()].into_iter().find(Term::is_term);
    let terminal = terminal.context("there is no terminal to prompt on; pipe the cookie in")?;
    terminal
        .write_line("Log in to adventofcode.com in a browser, and copy its `session` cookie.")?;
    terminal.write_str("Cookie (hidden): ")?;
    Ok(terminal.read_secure_line()?)
}
