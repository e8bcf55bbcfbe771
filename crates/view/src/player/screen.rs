//! Taking over the terminal, and giving it back however the player ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

/// More than any screen has, so that a wrong report of the size cannot exhaust memory.
const MOST_COLUMNS_OR_ROWS: u16 = 2000;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// What is on it now.
    lines: Vec<String>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        #[cfg(unix)]
        give_back_on_signals()?;
        // The lock keeps a signal from ending the process halfway through.
        let mut out = io::stdout().lock();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let screen = Self { lines: Vec::new() };
        execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and rows, at least one of each.
    pub fn size() -> io::Result<(i64, i64)> {
        let (columns, rows) = terminal::size()?;
        let within_reason = |count: u16| i64::from(count.clamp(1, MOST_COLUMNS_OR_ROWS));
        Ok((within_reason(columns), within_reason(rows)))
    }

    /// After a resize nothing is known of what is on the screen.
    pub fn forget(&mut self) {
        self.lines.clear();
    }

    /// Sends the lines that have changed. The last `short` of them may not fill the width.
    pub fn show(&mut self, lines: Vec<String>, short: usize) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            if self.lines.get(row) != Some(line) {
                queue!(bytes, cursor::MoveTo(0, row as u16))?;
                bytes.extend(line.bytes());
                if row + short >= lines.len() {
                    queue!(bytes, Clear(ClearType::UntilNewLine))?;
                }
            }
        }
        self.lines = lines;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back(&mut io::stdout().lock());
    }
}

/// Errors are dropped: a terminal that takes no more output has nothing left to restore.
fn give_back(out: &mut io::StdoutLock) {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ =
            execute!(out, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// A thread of its own answers at once, even while a day is deep in a slow step.
#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // Held to the end, so that nothing more is drawn.
            let mut out = io::stdout().lock();
            give_back(&mut out);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
