//! `login`: check a session cookie and store it.

use std::io::{IsTerminal, stdin};

use advent_store::{Account, Cookie, text};
use anyhow::{Context as _, Result, ensure};
use clap::Args;
use console::Term;

use crate::context::site;
use crate::terminal::{plain, print, warn};

#[derive(Args)]
pub struct Login {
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
        let cookie = if stdin().is_terminal() {
            Cookie::parse(&prompt()?, "the prompt")
        } else {
            let pasted = text::read(stdin().lock()).context("cannot read standard input")?;
            Cookie::parse(&pasted, "standard input")
        };
        log_in(account, &cookie?)?;
        Ok(true)
    }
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
