//! Running a command as from a terminal, where it may ask questions.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, tcgetattr};

use crate::player::Ran;

impl Ran {
    /// Runs `command` with a terminal for its input and errors, at which `typed` is typed.
    pub fn on_a_terminal(command: Command, typed: &str) -> Self {
        Self::in_dialogue(command, &[("", typed)])
    }

    /// Likewise, but each reply is typed once its prompt is shown.
    pub fn in_dialogue(mut command: Command, replies: &[(&str, &str)]) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name.as_c_str(), flags, Mode::empty()).unwrap());
        let mut master = File::from(master);
        let mut replies: VecDeque<_> =
            replies.iter().map(|&(prompt, reply)| (prompt.to_owned(), reply.to_owned())).collect();
        let screen = std::thread::spawn(move || {
            let (mut shown, mut buffer) = (Vec::new(), [0; 4096]);
            loop {
                let text = String::from_utf8_lossy(&shown);
                while let Some((prompt, reply)) =
                    replies.pop_front_if(|(prompt, _)| text.contains(&*prompt))
                {
                    // What is typed before a hidden prompt turns the echo off is thrown away.
                    while prompt.contains("hidden")
                        && tcgetattr(&master).unwrap().local_modes.contains(LocalModes::ECHO)
                    {
                        std::thread::yield_now();
                    }
                    master.write_all(reply.as_bytes()).unwrap();
                }
                // Linux ends a terminal's output with an error.
                let Ok(length @ 1..) = master.read(&mut buffer) else { return shown };
                shown.extend(&buffer[..length]);
            }
        });
        let output = command.stdin(device.try_clone().unwrap()).stderr(device).output().unwrap();
        drop(command);
        Self::of(std::process::Output { stderr: screen.join().unwrap(), ..output })
    }
}
