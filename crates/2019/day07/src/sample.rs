//! A routine for each phase: a few sums and products on one signal, or one on each of ten signals.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;
use itertools::Itertools;

/// Jumps by a table of the phases' routines, which keep their signal in cell 9.
const DISPATCH: &str = "in [8]; add [8] 10 [8]; jnz 1 [0]; data 0";
const TABLE: usize = 10;

fn routine(rng: &mut Rng, signals: usize, changes: u8, largest: u8) -> String {
    let mut source = String::new();
    for _ in 0..signals {
        source += "in [9]\n";
        for _ in 0..changes {
            let (name, least) = if rng.u8(..5) < 3 { ("add", 1) } else { ("mul", 2) };
            let mut operands = ["[9]".into(), rng.u8(least..=largest).to_string()];
            rng.shuffle(&mut operands);
            _ = writeln!(source, "{name} {} [9]", operands.join(" "));
        }
        source += "out [9]\n";
    }
    source + "halt"
}

/// `table` says which of the routines each phase runs.
fn program(table: [usize; 10], routines: &[String]) -> String {
    let table = table.iter().map(|index| format!("routine{index}")).join(" ");
    let mut source = format!("{DISPATCH}; data {table}\n");
    for (index, routine) in routines.iter().enumerate() {
        _ = writeln!(source, "routine{index}: {routine}");
    }
    assemble(&source).expect("the source is sound")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let of_phase = |phase| {
        let (signals, changes, largest) =
            if phase < 5 { (1, rng.u8(1..=5), 5) } else { (10, 1, 2) };
        routine(rng, signals, changes, largest)
    };
    program(std::array::from_fn(|phase| phase), &(0..10).map(of_phase).collect_vec())
}

/// The phases of each part share two routines.
pub fn small(rng: &mut Rng) -> String {
    let routines = [1, 1, 2, 2].map(|signals| routine(rng, signals, 1, 3));
    let mut table = [0, 0, 0, 1, 1, 2, 2, 2, 3, 3];
    table.chunks_mut(5).for_each(|phases| rng.shuffle(phases));
    program(table, &routines)
}

/// How many signals the routine at the start of `code` passes on, if it has the usual form.
fn signals_passed(mut code: &[usize]) -> Option<usize> {
    let mut signals = 0;
    while let [3, 9, rest @ ..] = code {
        code = rest;
        while let [1001 | 1002, 9, 1..=5, 9, rest @ ..] | [101 | 102, 1..=5, 9, 9, rest @ ..] = code
        {
            code = rest;
        }
        code = code.strip_prefix(&[4, 9])?;
        signals += 1;
    }
    (code.first() == Some(&99) && signals > 0).then_some(signals)
}

/// Whether part 1's phases pass one signal on, and part 2's all pass the same number.
pub fn is_realistic(input: &str) -> bool {
    let cells: Vec<usize> = input.split(',').map_while(|cell| cell.parse().ok()).collect();
    let passed = |phase| signals_passed(cells.get(*cells.get(TABLE + phase)?..)?);
    assemble(DISPATCH).is_ok_and(|start| input.starts_with(&start))
        && (0..5).all(|phase| passed(phase) == Some(1))
        && (5..10).all(|phase| passed(phase).is_some() && passed(phase) == passed(5))
}
