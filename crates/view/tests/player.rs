//! Drives the player in a pseudo-terminal. The test binary starts itself as the program under test.
#![cfg(unix)]

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_view::Reel;
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal};
use rustix::termios::{self, LocalModes, Winsize};
use rustix::{process, pty};

const GREEN: vt100::Color = vt100::Color::Rgb(0x6f, 0xe0, 0x78);
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_mins(1);

/// A field of 20 by 20 cells that turns green in reading order.
#[test]
#[ignore = "the other tests run it, in a terminal of its own"]
fn program() {
    let Ok(fate) = std::env::var("PLAYER_FATE") else { return };
    process::setsid().unwrap();
    process::ioctl_tiocsctty(std::io::stdin()).unwrap();
    let is_playing = std::cell::Cell::new(false);
    let script = |film: &mut Film| {
        (1..=400).try_for_each(|step| {
            if is_playing.get() && step == 400 {
                assert_ne!(fate, "panic");
                advent_puzzle::ensure!(fate != "error", "the day gave up");
            }
            if is_playing.get() && fate == "slow" && step > 2 {
                std::thread::sleep(PATIENCE / 200);
            }
            let colour =
                |Point { x, y }| if 20 * y + x < step { Colour::Green } else { Colour::Red };
            film.frame(step as u64, step, || Picture::grid(Grid::from_fn(20, 20, colour)))
        })
    };
    Reel::new(&script).play(|| is_playing.set(true)).unwrap();
}

struct Terminal {
    child: Child,
    keyboard: File,
    device: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn start(fate: &str) -> Self {
        let master = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name.as_c_str(), flags, Mode::empty()).unwrap());
        set_size(&device, 80, 24);
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "program", "--ignored", "--nocapture"])
            .envs([("PLAYER_FATE", fate), ("COLORTERM", "truecolor"), ("RUST_BACKTRACE", "0")])
            .stdin(device.try_clone().unwrap())
            .stdout(device.try_clone().unwrap())
            .stderr(device.try_clone().unwrap())
            .spawn()
            .unwrap();
        let keyboard = File::from(master);
        let (mut wire, (sender, output)) = (keyboard.try_clone().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = wire.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let mut terminal = Self { child, keyboard, device, output, parser };
        terminal.until(|screen| screen.alternate_screen() && screen.hide_cursor());
        terminal
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        while !holds(self.parser.screen()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(error) => {
                    panic!("{error}; the screen is:\n{}", self.parser.screen().contents())
                }
            }
        }
    }

    /// Types keys, and waits until the screen has this text and this many green pixels.
    #[track_caller]
    fn expect(&mut self, keys: &str, text: &str, green: impl std::ops::RangeBounds<usize>) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.until(|screen| {
            screen.contents().contains(text) && green.contains(&green_pixels(screen))
        });
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        set_size(&self.device, columns, rows);
    }

    fn is_raw(&self) -> bool {
        !termios::tcgetattr(&self.keyboard)
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    #[track_caller]
    fn ends_restored(mut self) -> ExitStatus {
        self.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        let status = self.child.wait().unwrap();
        assert!(!self.is_raw());
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn set_size(device: &File, columns: u16, rows: u16) {
    let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(device, size).unwrap();
}

fn green_pixels(screen: &vt100::Screen) -> usize {
    let cells = (0..100).flat_map(|row| (0..200).map_while(move |column| screen.cell(row, column)));
    let halves = cells.flat_map(|cell| {
        [cell.bgcolor(), if cell.contents() == "▄" { cell.fgcolor() } else { cell.bgcolor() }]
    });
    halves.filter(|&half| half == GREEN).count()
}

/// The window has 80 by 44 pixels, so a cell gets 2 by 2.
#[test]
fn keys_pause_step_and_change_the_speed() {
    let mut terminal = Terminal::start("quit");
    terminal.expect("", "[playing, 16 frames/s]", 8..);
    assert!(terminal.is_raw());
    terminal.expect(" ", "[paused", ..);
    terminal.expect("g", "Step 1: 1 cell   [paused", 4..=4);
    terminal.expect("...", "Step 4: 4 cells", 16..=16);
    terminal.expect(",", "Step 3: 3 cells", 12..=12);
    terminal.expect("-", "8 frames/s", ..);
    terminal.expect("++++++ ", "Step 400: 400 cells   [the end, 512 frames/s]", 1600..=1600);
    terminal.expect(",", "Step 399: 399 cells", 1596..=1596);
    terminal.expect("q", "", ..);
    assert!(terminal.ends_restored().success());
}

#[test]
fn the_picture_follows_the_window_and_can_be_zoomed_and_panned() {
    let mut terminal = Terminal::start("quit");
    terminal.expect("g", "Step 1: 1 cell   [paused", 4..=4);
    terminal.expect("i", "Step 1:", 0..=0);
    terminal.expect("\x1b[A\x1b[A", "Step 1:", 16..=16);
    terminal.expect("j", "Step 1:", 0..=0);
    terminal.expect("o", "Step 1:", 4..=4);
    terminal.resize(100, 33);
    terminal.expect("", "Step 1:", 9..=9);
    // Each redraw is awaited: crossterm holds back a key that arrives with a resize until the next.
    terminal.resize(2, 2);
    terminal.expect("", "S", ..);
    terminal.expect(".", "S", ..);
    terminal.resize(40, 12);
    terminal.expect("", "frames/s]", ..);
    terminal.expect("G", "Step 400:", 400..=400);
    terminal.expect("\x03", "", ..);
    assert!(terminal.ends_restored().success());
}

/// `--features crossterm/use-dev-tty` runs this with the way that keys are read on macOS.
#[test]
fn a_key_is_read_while_the_run_lags_behind() {
    let mut terminal = Terminal::start("slow");
    terminal.expect("g", "Step 1: 1 cell   [paused", ..);
    terminal.expect("Gq", "", ..);
    assert!(terminal.ends_restored().success());
}

#[test]
fn the_terminal_is_restored_after_a_signal_an_error_or_a_panic() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let terminal = Terminal::start("signal");
        process::kill_process(Pid::from_child(&terminal.child), signal).unwrap();
        assert_eq!(terminal.ends_restored().signal(), Some(signal.as_raw()));
    }
    for fate in ["error", "panic"] {
        let mut terminal = Terminal::start(fate);
        terminal.expect("G", "", ..);
        assert_eq!(terminal.ends_restored().code(), Some(101));
    }
}
