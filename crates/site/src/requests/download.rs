//! Bringing inputs, pages and accepted answers into the inputs folder.

use std::fs::File;
use std::path::PathBuf;

use advent_puzzle::Part;
use advent_store::{Answers, Cookie, Date, Inputs, file, text};
use anyhow::{Context, Result, bail, ensure};

use crate::client::{Access, Body, path_of};
use crate::html::Document;
use crate::{Page, Site};

const LOG_IN_NOTICE: &str = "Puzzle inputs differ by user";

/// How the things begin that the site sends in place of an input.
const NOTICES: [(&str, &str); 5] = [
    ("<!doctype html", "a saved web page"),
    ("<html", "a saved web page"),
    (LOG_IN_NOTICE, "the site's log-in notice"),
    ("Please don't repeatedly request", "the site's notice that the day is still locked"),
    ("404 Not Found", "the site's error page"),
];

/// What `text` is, if it is something that the site sends in place of an input.
pub fn notice_in(text: &str) -> Option<&'static str> {
    let opens_with = |opening: &str| {
        text.trim_start()
            .get(..opening.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(opening))
    };
    NOTICES.into_iter().find_map(|(opening, notice)| opens_with(opening).then_some(notice))
}

impl Site {
    /// Stores the day's input unless it is there already, and gives its file.
    pub fn fetch_input(&self, inputs: &Inputs, date: Date) -> Result<PathBuf> {
        if let Some(path) = inputs.input(date) {
            File::open(&path).with_context(|| format!("cannot read {}", path.display()))?;
            return Ok(path);
        }
        date.ensure_open(self.clock().now()?)?;
        let cookie = self.cookie()?;
        let path = inputs.day_folder(date).with_extension("txt");
        inputs.prepare()?;
        file::ensure_writable(&path)?;
        let mut turn = self.turn()?;
        // Another process may have had the turn before, for the same input.
        if let Some(path) = inputs.input(date) {
            return Ok(path);
        }
        let body =
            self.request(&mut turn, Access::Cookie(&cookie), &(path_of(date) + "/input"), None)?;
        self.ensure_is_input(&body, &cookie)?;
        file::create(&path, body.bytes)?;
        Ok(path)
    }

    /// Stores the puzzle's page as it is now, and the answers that it shows as accepted.
    pub fn fetch_page(&self, inputs: &Inputs, date: Date) -> Result<Page> {
        date.ensure_open(self.clock().now()?)?;
        let cookie = self.cookie()?;
        let path = inputs.page_file(date);
        inputs.prepare()?;
        file::ensure_writable(&path)?;
        let mut turn = self.turn()?;
        let body = self.request(&mut turn, Access::Cookie(&cookie), &path_of(date), None)?;
        let (html, document) = self.page_of(&body, &cookie)?;
        let page = Page::of(document)?;
        self.import(inputs, date, &page.answers)?;
        file::replace(&path, html)?;
        Ok(page)
    }

    /// [`Site::fetch_page`], or with no cookie the page that anyone sees, which has part 1. That never
    /// replaces a stored page, which may have more.
    pub fn fetch_any_page(&self, inputs: &Inputs, date: Date) -> Result<Page> {
        let has_more =
            Page::stored(inputs, date).is_ok_and(|it| it.is_some_and(|it| !it.is_public));
        if has_more || Cookie::find(self.account())?.is_some() {
            return self.fetch_page(inputs, date);
        }
        date.ensure_open(self.clock().now()?)?;
        let path = inputs.page_file(date);
        inputs.prepare()?;
        file::ensure_writable(&path)?;
        let body = self.request(&mut self.turn()?, Access::Anyone(None), &path_of(date), None)?;
        let html = text::read(body.bytes.as_slice())?;
        let page = Page::of(Document::parse(&html))?;
        file::replace(&path, html)?;
        Ok(page)
    }

    /// A stored answer that differs is kept, since the input beside it may be another account's.
    fn import(&self, inputs: &Inputs, date: Date, accepted: &Answers) -> Result<()> {
        let path = inputs.answers_file(date);
        let stored = Answers::read(&path)?;
        for part in Part::BOTH {
            match (&accepted.0[part.index()], &stored.0[part.index()]) {
                (Some(accepted), None) => Answers::record(&path, part, accepted)?,
                (Some(accepted), Some(stored)) if accepted != stored => self.warn(&format!(
                    "the site accepted {accepted} for {date} part {part}, but {} keeps {stored}; \
                     is the cookie another account's?",
                    path.display()
                )),
                _ => {}
            }
        }
        Ok(())
    }

    fn ensure_is_input(&self, body: &Body, cookie: &Cookie) -> Result<()> {
        let text = String::from_utf8_lossy(&body.bytes);
        if text.trim_start().starts_with(LOG_IN_NOTICE) {
            bail!(self.logged_out(cookie));
        }
        // Some inputs are made of angle brackets, so the bytes alone do not tell every page.
        let page = (body.is_html && text.contains("</")).then_some("a web page");
        if let Some(notice) = page.or_else(|| notice_in(&text)) {
            bail!("the reply is {notice}, not an input");
        }
        ensure!(!text.trim().is_empty(), "the reply is empty");
        Ok(())
    }
}
