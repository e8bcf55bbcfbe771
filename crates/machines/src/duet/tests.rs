use super::Opcode::{Add, Jgz, Jnz, Mod, Mul, Rcv, Set, Snd, Sub};
use super::*;

fn first_event(text: &str) -> Result<Event, String> {
    let program = parse(text, &[Set, Add, Sub, Mul, Mod, Jgz, Jnz, Snd, Rcv]);
    program
        .and_then(|program| Machine::new(&program).run(&mut 50))
        .map_err(|error| error.to_string())
}

#[test]
fn a_remainder_is_never_negative() {
    assert_eq!(
        first_event("set z 3\nadd z 1\nsub z 9\nmul z z\nsub y z\nmod y 7\nsnd y"),
        Ok(Event::Send(3))
    );
}

#[test]
fn the_jumps_differ_on_negative_numbers() {
    let operand = Operand::Register(Register::named('q'));
    assert_eq!(first_event("jgz -1 2\nrcv q"), Ok(Event::Receive(operand)));
    assert_eq!(first_event("jnz -1 2\nrcv q"), Ok(Event::Halt));
}

#[test]
fn any_jump_out_of_the_program_halts_it() {
    for offset in [i64::MIN, -2, i64::MAX] {
        assert_eq!(first_event(&format!("set a 1\njgz a {offset}\nsnd 1")), Ok(Event::Halt));
    }
    assert_eq!(first_event("jnz 1 0"), Ok(Event::OutOfSteps));
}

#[test]
fn faults_name_their_line() {
    for (text, error) in [
        ("set a 1\nmod a b", "line 2, column 1: `mod` divides by zero"),
        ("set a 9999999999\nmul a a", "line 2, column 1: the result does not fit 64 bits"),
        ("set 1 a", "line 1, column 5: expected a register, found `1`"),
    ] {
        assert_eq!(first_event(text), Err(error.into()));
    }
    let error = parse("snd 1", &[Set, Sub]).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 1: `snd` is not one of set, sub");
}
