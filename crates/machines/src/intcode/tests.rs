use super::assembler::{assemble, text};
use super::*;

fn machine(source: &str) -> Machine {
    assemble(source).unwrap().parse().unwrap()
}

fn fault(source: &str) -> String {
    let mut machine = machine(source);
    machine.limit_steps(5_000_000);
    machine.finish(&[]).unwrap_err().to_string()
}

#[test]
fn every_operation_works_in_every_mode() {
    for (a, b) in [(0, 6), (6, 6), (-4, 6)] {
        let setup = format!("base 500; in $a; in @1; mov {b} $b; mov {b} @2");
        for first in [&a.to_string(), "$a", "@1"] {
            for second in [&b.to_string(), "$b", "@2"] {
                for to in ["$to", "@-3"] {
                    let sums = ["add", "mul", "lt", "eq"]
                        .map(|name| format!("{name} {first} {second} {to}; out {to}"));
                    let source = format!("{setup}; {}; out {first}; halt", sums.join(";"));
                    let expected = [a + b, a * b, (a < b).into(), (a == b).into(), a];
                    assert_eq!(machine(&source).finish(&[a, a]).unwrap(), expected);
                }
            }
            for target in ["end", "$end", "@3"] {
                for (jump, is_taken) in [("jz", a == 0), ("jnz", a != 0)] {
                    let source = format!(
                        "{setup}; mov end $end; mov end @3; {jump} {first} {target}; out 1; end: halt"
                    );
                    assert_eq!(machine(&source).finish(&[a, a]).unwrap().is_empty(), is_taken);
                }
            }
            let source = format!("{setup}; mov 77 [{}]; base {first}; out @9; halt", 509 + a);
            assert_eq!(machine(&source).finish(&[a, a]).unwrap(), [77]);
        }
    }
}

#[test]
fn memory_grows_without_losing_an_input() {
    let mut machine = machine("in [90000]; out [90000]; out [1048575]; halt");
    assert_eq!(machine.finish(&[8]).unwrap(), [8, 0]);
}

#[test]
fn a_fault_gives_its_address() {
    for (source, what) in [
        ("data 42", "has the bad opcode 42"),
        ("data -1", "has the bad opcode -1"),
        ("data 304", "has the bad opcode 304"),
        ("add 1 2 3", "has the bad opcode 11101"),
        ("out [-5]", "uses address -5, outside 0 to 1048575"),
        ("jmp -1", "uses address -1, outside 0 to 1048575"),
        ("out @1048576", "uses address 1048576, outside 0 to 1048575"),
        ("mul 4294967296 4294967296 [0]", "makes a number that needs over 64 bits"),
        ("add 9223372036854775807 1 [0]", "makes a number that needs over 64 bits"),
        ("jmp 2", "has used all its steps, and may never halt"),
        ("in [0]", "wants more input than there is"),
        ("jmp 0", "prints over 1048576 values at once"),
    ] {
        assert_eq!(fault(&format!("out 0; {source}")), format!("at address 2, the program {what}"));
    }
}

#[test]
fn a_reset_keeps_counting_steps() {
    let start = machine("out 1; halt");
    let mut machine = start.clone();
    machine.limit_steps(22);
    let runs =
        (0..9).take_while(|_| machine.reset_to(&start).is_ok() && machine.finish(&[]).is_ok());
    assert_eq!(runs.count(), 3);
}

#[test]
fn text_goes_in_and_out() {
    let source = format!("print hi; in $x; out $x; out 999; halt; hi: {}", text("Hi; "));
    assert_eq!(machine(&source).converse("!").unwrap(), ("Hi; !".into(), Some(999)));
}

#[test]
fn text_is_read_a_line_at_a_time() {
    let mut machine = machine(&format!("print hi; in $x; out $x; halt; hi: {}", text("a\n\nb")));
    assert_eq!([(); 4].map(|()| machine.read_line().unwrap()), ["a\n", "\n", "b", ""]);
    machine.input(200);
    assert!(machine.read_line().unwrap_err().message().ends_with("200, which is not ASCII"));
}

#[test]
fn bad_source_is_refused() {
    let refusal = |source| assemble(source).unwrap_err().to_string();
    assert_eq!(refusal("halt\nadd 1"), "line 2, column 1: there is no \"add\" with 1 operands");
    assert_eq!(refusal("jmp away"), "there is no label \"away\"");
    assert_eq!(refusal("a: a: halt"), "line 1, column 1: the label \"a\" is there twice");
}
