//! Running a command as from a terminal, where it may ask questions.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::player::Ran;

impl Ran {
    /// Runs `command` with a terminal for its input and errors, at which `typed` is typed.
    pub fn on_a_terminal(mut command: Command, typed: &str) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name.as_c_str(), flags, Mode::empty()).unwrap());
        let mut master = File::from(master);
        master.write_all(typed.as_bytes()).unwrap();
        let screen = std::thread::spawn(move || {
            let mut shown = Vec::new();
            // Linux ends a terminal's output with an error.
            let _ = master.read_to_end(&mut shown);
            shown
        });
        let output = command.stdin(device.try_clone().unwrap()).stderr(device).output().unwrap();
        drop(command);
        Self::of(std::process::Output { stderr: screen.join().unwrap(), ..output })
    }
}
