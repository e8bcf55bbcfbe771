//! A maze with one way to each room, dug depth first, whose short dead ends are written as detours.

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Rng;

enum Task {
    Write(char),
    Describe(Point),
}

fn letter(direction: Direction) -> char {
    char::from(b"NESW"[direction as usize])
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    maze(rng, (10_000 * scale.min(100)).isqrt())
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(3..=6);
    maze(rng, side)
}

/// Whether there is one way to each room, and only a detour that comes back has more after it.
pub fn is_realistic(input: &str) -> bool {
    let is_detour = |before: &str| {
        let branch = before.strip_suffix('|').and_then(|text| text.rsplit_once('('));
        branch.is_some_and(|(_, letters)| {
            let count = |letter| letters.matches(letter).count();
            !letters.contains(['|', ')']) && count('N') == count('S') && count('E') == count('W')
        })
    };
    let is_usual = |(at, _): (usize, _)| {
        input[at + 1..].starts_with([')', '|', '$']) || is_detour(&input[..at])
    };
    let is_tree = |doors: crate::Doors| doors.values().flatten().count() + 2 == 2 * doors.len();
    input.match_indices(')').all(is_usual)
        && crate::parse(input).and_then(|routes| routes.doors()).is_ok_and(is_tree)
}

fn maze(rng: &mut Rng, side: usize) -> String {
    let start = Point::new(side as i64 / 2, side as i64 / 2);
    let mut exits = Grid::filled(side, side, Vec::new());
    let (mut is_dug, mut trail) = (Grid::filled(side, side, false), vec![start]);
    while let Some(&room) = trail.last() {
        is_dug[room] = true;
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        match ways.into_iter().find(|&way| is_dug.get(room + way) == Some(&false)) {
            Some(way) => {
                exits[room].push(way);
                trail.push(room + way);
            }
            None => trail.truncate(trail.len() - 1),
        }
    }

    let (mut text, mut tasks) = (String::from("^"), vec![Task::Write('$'), Task::Describe(start)]);
    while let Some(task) = tasks.pop() {
        let room = match task {
            Task::Describe(room) => room,
            Task::Write(symbol) => {
                text.push(symbol);
                continue;
            }
        };
        let mut ways = exits[room].clone();
        if let [_, side] = ways[..]
            && exits[room + side].is_empty()
        {
            text.extend(['(', letter(side), letter(side.opposite()), '|', ')']);
            ways.pop();
        }
        let is_fork = ways.len() > 1;
        tasks.extend(is_fork.then_some(Task::Write(')')));
        for (index, &way) in ways.iter().enumerate() {
            tasks.extend([Task::Describe(room + way), Task::Write(letter(way))]);
            tasks.extend(is_fork.then_some(Task::Write(if index + 1 < ways.len() {
                '|'
            } else {
                '('
            })));
        }
    }
    text
}
