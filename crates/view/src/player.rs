//! Playing a run in the terminal.
//!
//! The player lives inside the script's loop: it is handed each frame, and keeps the script waiting
//! for as long as that frame is wanted. To go back it breaks off and runs the script again, drawing
//! nothing on the way.

mod camera;
mod lines;
mod screen;
mod transport;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use advent_grid::Point;
use advent_puzzle::show::{Frame, Picture};
use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use self::camera::Camera;
use self::lines::Lines;
use self::screen::Screen;
use self::transport::Transport;
use crate::Reel;
use crate::canvas::Canvas;
use crate::extent::Extent;
use crate::paint::paint;
use crate::palette::Inks;
use crate::reel::caption;

/// The frames that are drawn beforehand to find the view. One that sticks out later widens it.
const MEASURED_FRAMES: u64 = 128;
/// How often keys are read while the script runs up to the wanted frame.
const SEEK_POLL: Duration = Duration::from_millis(50);
/// With `use-dev-tty`, as on macOS, crossterm reads nothing when it is given no time at all.
const SHORTEST_POLL: Duration = Duration::from_millis(1);
const KEYS: &str = "q quit  space pause  , . step  - + speed  arrows pan  i o zoom  f fit";

impl Reel<'_> {
    /// Plays the run on standard output, which must be a terminal, until the user quits. `ready` is
    /// called after the last report of progress, before the player takes the screen.
    pub fn play(&self, ready: impl FnOnce()) -> Result<()> {
        let selection = self.count(true)?.at_most(MEASURED_FRAMES);
        let extent = self.measure(selection)?;
        ready();
        let inks = Inks::new(self.palette);
        let mut player = Player {
            screen: Screen::open()?,
            lines: Lines::new(&inks),
            inks,
            extent,
            camera: Camera::default(),
            transport: Transport::new(selection.offered),
            last_poll: Instant::now(),
            has_quit: false,
        };
        while !player.has_quit {
            let mut flow = ControlFlow::Continue(());
            self.each(true, &mut |index, frame| {
                flow = player.visit(index, frame)?;
                Ok(flow)
            })?;
            anyhow::ensure!(flow.is_break(), "the run gave fewer frames when it was repeated");
        }
        Ok(())
    }
}

struct Player {
    screen: Screen,
    lines: Lines,
    inks: Inks,
    extent: Extent,
    camera: Camera,
    transport: Transport,
    last_poll: Instant,
    has_quit: bool,
}

impl Player {
    /// Shows a frame for as long as it is the wanted one. Breaks if that is behind, or on quitting.
    fn visit(&mut self, index: u64, frame: &Frame) -> Result<ControlFlow<()>> {
        if index < self.transport.wanted && self.last_poll.elapsed() > SEEK_POLL {
            self.read_keys(Duration::ZERO)?;
        }
        if index == self.transport.wanted {
            let (picture, caption) = (frame.picture(), caption(frame));
            self.extent.include(&picture, &caption)?;
            while index == self.transport.wanted && !self.has_quit {
                self.draw(&picture, &caption)?;
                self.read_keys(self.transport.time_left())?;
                if index == self.transport.wanted {
                    self.transport.advance_if_due();
                }
            }
        }
        let goes_on = index < self.transport.wanted && !self.has_quit;
        Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    /// Waits up to `patience` for a key or a resize, then takes all that have piled up, so that a
    /// key held down costs one replay and not one a press.
    fn read_keys(&mut self, mut patience: Duration) -> Result<()> {
        while !self.has_quit && event::poll(patience.max(SHORTEST_POLL))? {
            match event::read()? {
                Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
                Event::Resize(..) => self.screen.forget(),
                _ => {}
            }
            patience = Duration::ZERO;
        }
        self.last_poll = Instant::now();
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) {
        use KeyCode::{Char, Down, End, Esc, Home, Left, Right, Up};
        match key.code {
            Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => self.has_quit = true,
            Char('q') | Esc => self.has_quit = true,
            Char(' ') => self.transport.toggle(),
            Char('.') => self.transport.step(1),
            Char(',') => self.transport.step(-1),
            Char('g') | Home => self.transport.step(i64::MIN),
            Char('G') | End => self.transport.step(i64::MAX),
            Char('+' | '=') => self.transport.change_speed(2.0),
            Char('-') => self.transport.change_speed(0.5),
            Char('h') | Left => self.camera.pan(Point::new(-1, 0)),
            Char('l') | Right => self.camera.pan(Point::new(1, 0)),
            Char('k') | Up => self.camera.pan(Point::new(0, -1)),
            Char('j') | Down => self.camera.pan(Point::new(0, 1)),
            Char('i') => self.camera.zoom(1),
            Char('o') => self.camera.zoom(-1),
            Char('f') => self.camera = Camera::default(),
            _ => {}
        }
    }

    fn draw(&mut self, picture: &Picture, caption: &str) -> Result<()> {
        let (columns, rows) = Screen::size()?;
        let mut footer = vec![format!("{caption}   [{}]", self.transport), KEYS.into()];
        footer.truncate(if rows < 10 { 1 } else { 2 });

        // A character is two pixels, one above the other, which makes them about square.
        let mut canvas = Canvas::new(Point::new(columns, 2 * (rows - footer.len() as i64)));
        let (layout, origin) = self.camera.aim(self.extent, canvas.size);
        paint(&mut canvas, picture, &layout, origin, &self.inks);
        let labelled = picture.panels.iter().filter(|_| layout.label_height > 0);
        let labels = labelled.map(|panel| {
            let corner = layout.panel(panel.slot, origin).start;
            (Point::new(corner.x, corner.y.div_euclid(2) - 1), panel.label.as_str())
        });
        let mut lines = self.lines.of(&canvas, labels);
        lines.extend(footer.iter().map(|text| text.chars().take(columns as usize - 1).collect()));
        Ok(self.screen.show(lines, footer.len())?)
    }
}
