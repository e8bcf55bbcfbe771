//! `completions`: a script for the user's shell.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;
use crate::terminal::print;

#[derive(Args)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn execute(&self) -> Result<bool> {
        // Into memory first, as the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "advent", &mut script);
        print(String::from_utf8(script)?)?;
        Ok(true)
    }
}
