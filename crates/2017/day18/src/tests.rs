use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_register_at_zero_recovers_nothing() {
    assert_eq!(part1(&parse("snd 5\nrcv k\nsnd -8\nadd k -1\nrcv k\nsnd 9").unwrap()), Ok(-8));
}

#[test]
fn a_halted_program_leaves_its_values_to_be_read() {
    let program = parse("jgz p 3\nsnd 4\njgz 1 99\nrcv n\nsnd n\nadd n -1\njgz n -2\nrcv n\nsnd 0");
    assert_eq!(part2(&program.unwrap()), Ok(4));
}

#[test]
fn both_may_wait_from_the_start() {
    assert_eq!(part2(&parse("rcv a\nsnd a").unwrap()), Ok(0));
}

#[test]
fn programs_with_no_answer_are_refused() {
    let error = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(error("snd 1"), "the program ends without recovering a sound");
    assert_eq!(error("set a 1\nrcv a"), "line 2, column 1: no sound has been played yet");
    assert_eq!(error("jgz 1 0"), "no sound is recovered within 20000000 steps");
    let endless = refusal(part2(&parse("jgz 1 0").unwrap()));
    assert_eq!(endless, "the programs are still running after 20000000 steps");
    assert!(refusal(parse("jnz 1 2")).starts_with("line 1, column 1: `jnz` is not one of"));
}

#[test]
fn a_number_may_decide_on_a_sound_but_cannot_receive() {
    let program = parse("snd 3\nrcv 0\nsnd 7\nrcv 2").unwrap();
    assert_eq!(part1(&program), Ok(7));
    let error = "line 2, column 5: a value can be received only into a register";
    assert_eq!(refusal(part2(&program)), error);
}

#[test]
fn strides_agree_with_single_lines() {
    for_seeds(300, |rng| {
        // Jumps only go forwards, so that the programs end. The last lines count `a` down.
        let piece = |_| {
            let [x, y] = [(); 2].map(|()| ["a", "b", "p"][rng.usize(..3)]);
            let [u, v] = [(); 2].map(|()| ["a", "b", "p", "-1", "2"][rng.usize(..5)]);
            match rng.u8(..6) {
                0 => format!("set {x} {u}\nmul {x} {v}\nadd {x} {y}\n"),
                1 => format!("set {x} {u}\nmul {y} {v}\nadd {x} 3\n"),
                2 => format!("jgz {u} {}\n", rng.u8(1..4)),
                3 => format!("snd {u}\nrcv {x}\n"),
                4 => "jgz p p\n".into(),
                _ => format!("add {x} {u}\n"),
            }
        };
        let input = (0..5).map(piece).collect::<String>()
            + "add a 0\nadd a 0\nmod a 97\nsnd a\nadd a -1\njgz a -2";
        let program = parse(&input).unwrap();
        assert_eq!(fast::values_sent(&program), part2_plain(&program).ok());
    });
}
