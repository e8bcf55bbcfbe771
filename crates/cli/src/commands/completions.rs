//! `completions`: a script for the user's shell.

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::screen::terminal::print;

#[derive(Args)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn execute(&self, mut command_line: Command) -> Result<bool> {
        // Into memory first, as the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command_line, "advent", &mut script);
        print(String::from_utf8(script)?)?;
        Ok(true)
    }
}
