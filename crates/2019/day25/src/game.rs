//! Gives the game commands, and makes sense of its replies.

use advent_machines::intcode::Machine;
use advent_puzzle::parse::integers;
use advent_puzzle::{Result, bail, ensure};

/// A real move takes about 4,000.
const MOST_STEPS: u64 = 200_000;
/// A game that says the same thing this many times running is taken never to stop.
const MOST_REPEATS: usize = 3;

#[derive(Clone)]
pub struct Game(Machine);

#[derive(Default)]
pub struct Room {
    pub name: String,
    pub doors: Vec<String>,
    pub items: Vec<String>,
}

/// What comes of going through a door.
pub enum Outcome {
    Room(Room),
    TooHeavy,
    TooLight,
    Password(u64),
}

fn title(line: &str) -> Option<&str> {
    line.strip_prefix("== ")?.strip_suffix(" ==")
}

/// The floor says how other droids compare with this one.
fn verdict(line: &str) -> Option<Outcome> {
    let (_, alert) = line.split_once("Alert!")?;
    let too_heavy = alert.contains("lighter").then_some(Outcome::TooHeavy);
    too_heavy.or(alert.contains("heavier").then_some(Outcome::TooLight))
}

impl Game {
    pub fn new(program: &Machine) -> Self {
        Self(program.clone())
    }

    fn send(&mut self, command: &str) {
        command.bytes().chain(*b"\n").for_each(|byte| self.0.input(byte.into()));
    }

    /// The lines that are not blank, up to a prompt, the end of the game, or one that `is_enough`.
    /// Printing is most of a game's work, so a copy that will be thrown away stops early.
    fn listen(&mut self, is_enough: impl Fn(&str) -> bool) -> Result<Vec<String>> {
        self.0.limit_steps(MOST_STEPS);
        let mut lines = Vec::new();
        loop {
            let mut line = self.0.read_line()?;
            let is_whole = line.ends_with('\n');
            line.truncate(line.len() - usize::from(is_whole));
            let is_last = !is_whole || is_enough(&line);
            if !line.is_empty() {
                let repeats = lines.iter().rev().take_while(|&earlier| *earlier == line).count();
                ensure!(repeats < MOST_REPEATS, "the game repeats itself without end");
                lines.push(line);
            }
            if is_last {
                return Ok(lines);
            }
        }
    }

    /// Gives a command that should leave the game running.
    pub fn obey(&mut self, command: &str) -> Result<()> {
        self.send(command);
        self.listen(|_| false)?;
        ensure!(!self.0.is_halted(), "the game ends at the command {command:?}");
        Ok(())
    }

    /// Whether the droid can take `item`, and then still leave by `door`.
    pub fn survives(mut self, item: &str, door: &str) -> bool {
        let is_title = |line: &str| title(line).is_some();
        self.obey(&format!("take {item}")).is_ok() && {
            self.send(door);
            self.listen(is_title).is_ok_and(|lines| lines.iter().any(|line| is_title(line)))
        }
    }

    /// After a verdict of the floor, the game is of no more use.
    pub fn go(&mut self, door: &str) -> Result<Outcome> {
        self.send(door);
        self.look()
    }

    pub fn look(&mut self) -> Result<Outcome> {
        let lines = self.listen(|line| verdict(line).is_some())?;
        if let Some(verdict) = lines.last().and_then(|line| verdict(line)) {
            return Ok(verdict);
        }
        if self.0.is_halted() {
            let last_line = lines.last().map_or("", String::as_str);
            let Ok(&[password]) = integers(last_line).as_deref() else {
                bail!("the game ends without a password");
            };
            return Ok(Outcome::Password(password));
        }
        let (mut room, mut lists_items) = (Room::default(), false);
        for line in &lines {
            match (title(line), line.strip_prefix("- ")) {
                (Some(name), _) => room.name = name.into(),
                (_, Some(item)) if lists_items => room.items.push(item.into()),
                (_, Some(door)) => room.doors.push(door.into()),
                _ => lists_items = line.starts_with("Items"),
            }
        }
        ensure!(!room.name.is_empty(), "the game does not say which room the droid is in");
        ensure!(room.doors.len() <= 4, "the room {:?} has over four doors", room.name);
        Ok(Outcome::Room(room))
    }
}
