use super::*;

const ADD: &str = "dec b\ninc a\njnz b -2";
const MULTIPLY: &str = "cpy b c\ndec a\ndec c\njnz c -2\ninc d\njnz d -5";
const DIVIDE: &str = "cpy 3 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7";

fn machine(text: &str, registers: [i64; 4]) -> Machine {
    Machine::new(&text.parse().unwrap(), registers)
}

/// The registers, if the program halts soon when run a line at a time.
fn plainly(mut machine: Machine) -> Option<[i64; 4]> {
    for _ in 0..500 {
        let Some(&instruction) = machine.code.get(machine.line) else {
            return Some(machine.registers);
        };
        machine.execute(instruction).unwrap();
    }
    None
}

#[test]
fn known_loops_take_one_step_however_long() {
    const BIG: i64 = 3_000_000_000;
    assert_eq!(machine(ADD, [1, BIG, 0, 0]).finish(), Ok([BIG + 1, 0, 0, 0]));
    assert_eq!(machine(MULTIPLY, [0, BIG, 9, -BIG]).finish(), Ok([-BIG * BIG, BIG, 0, 0]));
    assert_eq!(machine(DIVIDE, [0, BIG + 1, 0, 0]).finish(), Ok([BIG / 3, 0, 2, 0]));
}

#[test]
fn loops_with_any_register_changed_or_line_toggled_agree_with_plain_steps() {
    let mut programs = Vec::new();
    for text in [ADD, MULTIPLY, DIVIDE] {
        let spaced = text.replace('\n', " \n") + " ";
        for (old, new) in (0..16).map(|pair| (pair / 4, pair % 4)) {
            let [old, new] = [old, new].map(|register| [" a ", " b ", " c ", " d "][register]);
            programs
                .extend([1, 9].map(|times| spaced.replacen(old, new, times).replace(" \n", "\n")));
        }
        programs.extend((1..=8).map(|line| format!("tgl {line}\n{text}")));
    }
    let mut compared = 0;
    for program in programs {
        for choice in 0..256 {
            let registers = [0, 2, 4, 6].map(|shift| [-2, 0, 1, 4][choice >> shift & 3]);
            let machine = machine(program.trim_end(), registers);
            if let Some(wanted) = plainly(machine.clone()) {
                assert_eq!(machine.finish(), Ok(wanted), "{program} from {registers:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 5000);
}

#[test]
fn a_loop_that_has_run_may_be_toggled_and_run_again() {
    let program = "cpy 5 b\ninc a\ndec b\njnz b -2\njnz c 5\ninc c\ntgl -5\ncpy 2 b\njnz 1 -7";
    assert_eq!(machine(program, [0; 4]).finish(), Ok([3, 0, 1, 0]));
}

#[test]
fn toggling_may_miss_the_program_or_make_nonsense() {
    let program = "tgl -1\ntgl 99\ntgl 1\njnz 1 9\ntgl 1\nout 7\ntgl 1\nout b\njnz 1 -99\ninc a";
    let mut machine = machine(program, [0; 4]);
    assert_eq!((machine.next_output(), machine.finish()), (Ok(None), Ok([0, 1, 0, 0])));
}

#[test]
fn reaching_the_end_is_told_from_other_ways_to_stop() {
    let reaches_end = |text| machine(text, [0; 4]).reaches_end_within(9);
    let programs = ["inc a", "jnz 1 5", "jnz 1 -5", "jnz 1 0"];
    assert_eq!(programs.map(reaches_end), [true, true, false, false]);
}

#[test]
fn refuses_bad_text_overflow_and_endless_loops() {
    let fault = |text: &str| {
        let run = |program| Machine::new(&program, [i64::MAX - 1, 2, 0, 0]).finish();
        text.parse().and_then(run).unwrap_err().to_string()
    };
    assert!(fault("inc a\ncpy 1 2").starts_with("line 2, column 7: expected a register"));
    assert_eq!(fault(&"inc c\n".repeat(1001)), "there are 1001 lines; the limit is 1000");
    assert_eq!(fault(ADD), "line 2, column 1: the register outgrows 64 bits");

    let mut endless = Machine { steps: MOST_STEPS - 1000, ..machine(ADD, [0; 4]) };
    assert!(endless.next_output().unwrap_err().message().contains("does not halt"));
}
