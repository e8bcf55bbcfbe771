//! The time, which tests can control.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

/// The time since 1970 began, in UTC.
pub type Moment = Duration;

/// What tells the time.
pub enum Clock {
    /// The system's clock.
    System,
    /// A file that the processes of a test share. Sleeping moves it on at once.
    File(PathBuf),
}

impl Clock {
    /// The time.
    pub fn now(&self) -> Result<Moment> {
        match self {
            Self::System => SystemTime::UNIX_EPOCH.elapsed().context("the clock is before 1970"),
            Self::File(path) => MomentFile::lock(path)?.read(),
        }
    }

    /// The time in whole seconds. Rounding up keeps a wait from ending early.
    pub fn now_in_seconds(&self) -> Result<u64> {
        Ok(self.now()?.as_millis().div_ceil(1000) as u64)
    }

    /// Returns once it is `end`.
    pub fn sleep_until(&self, end: Moment) -> Result<()> {
        match self {
            Self::System => std::thread::sleep(end.saturating_sub(self.now()?)),
            Self::File(path) => {
                let mut file = MomentFile::lock(path)?;
                let later = file.read()?.max(end);
                file.write(later)?;
            }
        }
        Ok(())
    }
}

/// A file that holds a moment in milliseconds, locked against other processes until dropped.
pub struct MomentFile(File);

impl MomentFile {
    /// Waits for the lock. It makes the file and its folder.
    pub fn lock(path: &Path) -> Result<Self> {
        let open = || -> std::io::Result<File> {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            crate::file::lock(path)
        };
        open().map(Self).with_context(|| format!("cannot write {}", path.display()))
    }

    /// A new or damaged file reads as long ago.
    pub fn read(&mut self) -> Result<Moment> {
        self.0.rewind()?;
        let text = crate::text::read(Read::take(&self.0, 64))?;
        Ok(Moment::from_millis(text.trim().parse().unwrap_or(0)))
    }

    /// Replaces the moment.
    pub fn write(&mut self, moment: Moment) -> Result<()> {
        let line = format!("{}\n", moment.as_millis());
        self.0.rewind()?;
        self.0.write_all(line.as_bytes())?;
        Ok(self.0.set_len(line.len() as u64)?)
    }
}

/// A length of time such as `2d 3h 0m 5s`, rounded up to a second.
pub fn span(time: Duration) -> String {
    let total = time.as_millis().div_ceil(1000);
    let (days, hours, minutes, seconds) =
        (total / 86_400, total / 3600 % 24, total / 60 % 60, total % 60);
    match total {
        ..60 => format!("{seconds}s"),
        60..3600 => format!("{minutes}m {seconds}s"),
        3600..86_400 => format!("{hours}h {minutes}m {seconds}s"),
        _ => format!("{days}d {hours}h {minutes}m {seconds}s"),
    }
}
