use advent_puzzle::Rng;

use super::loops::{DIVISION, DIVISOR_SUM};
use super::rehash::{COMPARISON, REHASH};
use super::*;

/// `pattern` at address 1, under a random naming of registers, after a line that sets `n`.
fn assemble(pattern: &str, rng: &mut Rng) -> Program {
    let mut letters = ['p', 'n', 't', 'i', 'j', 's'];
    rng.shuffle(&mut letters);
    let source = format!("#ip p,seti {} 0 n,{pattern}", rng.u8(..40));
    let mut translate = |symbol: &str| match symbol {
        "_" | "K" => rng.u8(1..9).to_string(),
        _ if symbol.starts_with('@') => (symbol[1..].parse::<i8>().unwrap() + 1).to_string(),
        _ => {
            let aliases = [("q", "i"), ("h", "j"), ("z", "s")];
            let symbol =
                aliases.iter().find(|alias| alias.0 == symbol).map_or(symbol, |alias| alias.1);
            let register = letters.iter().position(|letter| letter.to_string() == symbol);
            register.map_or(symbol.into(), |register| register.to_string())
        }
    };
    let line = |line: &str| line.split(' ').map(&mut translate).collect::<Vec<_>>().join(" ");
    Program::parse(&source.split(',').map(line).collect::<Vec<_>>().join("\n")).unwrap()
}

fn outcome(program: &Program) -> Result<Registers> {
    let mut device = Device::new(program, 3);
    device.run().map(|()| device.registers)
}

fn unaided(program: &Program) -> Program {
    Program { loops: vec![None; program.loops.len()], ..program.clone() }
}

#[test]
fn known_loops_leave_what_running_them_would() {
    let rng = &mut Rng::with_seed(1);
    for pattern in [DIVISION, DIVISOR_SUM].repeat(100) {
        let swapped = pattern.replace("addr t p", "addr p t").replace("mulr i j", "mulr j i");
        let swapped = swapped.replace("seti @6 _ p", "addi p 1 p");
        let program = assemble(if rng.bool() { pattern } else { &swapped }, rng);
        assert!(program.loops[1].is_some());
        assert_eq!(outcome(&program).unwrap(), outcome(&unaided(&program)).unwrap());
    }
}

#[test]
fn a_loop_that_differs_is_run_as_written() {
    let rng = &mut Rng::with_seed(2);
    for (from, to) in [("addr i s s", "addr i n n"), ("addi j 1", "addi j 2"), ("j n t", "n j t")] {
        assert!(assemble(&DIVISOR_SUM.replace(from, to), rng).loops[1].is_none());
    }
    assert!(assemble(&DIVISION.replace('K', "0"), rng).loops[1].is_none());
}

/// [`REHASH`] with random constants.
fn hashing(base: u32, rng: &mut Rng) -> String {
    let mut pattern = REHASH.replace('K', &base.to_string());
    for letter in ['M', 'B', 'D', 'A', 'F'] {
        pattern = pattern.replace(letter, &rng.u32(..).to_string());
    }
    pattern
}

#[test]
fn rehashing_gives_what_running_would() {
    let rng = &mut Rng::with_seed(4);
    for base in [2, 16, 256, 1 << 31].repeat(20) {
        let program = assemble(&hashing(base, rng), rng);
        let rehash = program.rehash(COMPARISON + 1).unwrap();
        let mut device = Device::new(&program, 0);
        let Instruction { a: hash, b: wanted, .. } = program.instructions[COMPARISON + 1];
        device.registers[wanted as usize] = u64::MAX;
        let mut expected = 0;
        for _ in 0..20 {
            expected = rehash(expected);
            assert_eq!(device.run_to(COMPARISON + 1), Ok(true));
            assert_eq!(device.registers[hash as usize], expected.into());
        }
    }
}

#[test]
fn a_change_to_any_instruction_of_the_hash_is_noticed() {
    let rng = &mut Rng::with_seed(5);
    let program = assemble(&hashing(256, rng), rng);
    for address in 1..program.instructions.len() {
        let mut changed = program.clone();
        changed.instructions[address].c ^= 1;
        assert!(changed.rehash(COMPARISON + 1).is_none(), "{address}");
    }
    for base in [0, 1, 10] {
        assert!(assemble(&hashing(base, rng), rng).rehash(COMPARISON + 1).is_none());
    }
}

#[test]
fn stops_inside_a_known_loop() {
    let program = assemble(DIVISION, &mut Rng::with_seed(3));
    assert_eq!(Device::new(&program, 0).run_to(4), Ok(true));
}

#[test]
fn every_operation_does_its_job() {
    let results = Operation::ALL.map(|operation| {
        let mut registers = [0, 6, 3];
        Instruction { operation, a: 1, b: 2, c: 0 }.execute(&mut registers).unwrap();
        registers[0]
    });
    assert_eq!(results, [9, 8, 18, 12, 2, 2, 7, 6, 6, 1, 0, 1, 1, 0, 0, 0]);
}

#[test]
fn faults_are_named() {
    let fault = |text| Program::parse(text).and_then(|p| outcome(&p)).unwrap_err().to_string();
    assert!(fault("#ip 1\nnope 1 1 1").starts_with("line 2, column 1: expected an operation"));
    assert_eq!(fault("#ip 1\naddr 6 1 1"), "line 2, column 1: registers are numbered from 0 to 5");
    assert!(fault("#ip 1\nseti 0 0 2\nseti 0 0 1").contains("still running"));
    let squaring = fault("#ip 1\nseti 0 0 2\nmulr 0 0 0\nseti 0 0 1");
    assert_eq!(squaring, "line 3, column 1: a register outgrows 64 bits");
}
