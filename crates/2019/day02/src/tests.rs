use advent_machines::intcode::assembler::assemble;
use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

fn program(body: &str) -> Program {
    parse(&assemble(&format!("add [0] [0] [3]; {body}")).unwrap()).unwrap()
}

#[test]
fn a_program_that_is_not_linear_is_searched() {
    let squares = program(
        "mul [1] [1] $x; mul $x [data] $x; add $x [2] $x; add $x [data+1] [0]; halt
         data: data 1000 19641715",
    );
    assert_eq!((part1(&squares), part2(&squares)), (Ok(19_785_717), Ok(705)));
}

#[test]
fn a_wrong_pair_may_crash() {
    // The noun becomes an opcode, and must be 2.
    let picky =
        program("add [1] $zero [last]; last: data 0 2 factor 0; halt; factor: data 3938144");
    assert_eq!(refusal(picky.result(0, 0)), "at address 8, the program has the bad opcode 0");
    assert_eq!(part2(&picky), Ok(205));
}

#[test]
fn the_noun_and_verb_can_be_set() {
    let program = parse("1,9,10,11,2,11,12,0,99,7,8,0,5").unwrap();
    assert_eq!(NOUN.with(9, || VERB.with(10, || part1(&program))), Ok(75));
}

#[test]
fn faults_are_named() {
    let fault = |input| refusal(parse(input).and_then(|program| program.result(4, 4)));
    assert!(refusal(part2(&program("halt"))).starts_with("no noun and verb"));
    assert_eq!(fault("1,0,x"), "line 1, column 5: expected a number, found `x`");
    assert_eq!(fault("99"), "the program is too short to hold a noun and a verb");
    assert_eq!(fault("1,0,0,5,99"), "at address 0, the program has no cell 5");
    assert_eq!(fault("1,0,0,0,1"), "at address 4, the program runs off its end");
    assert!(fault("2,0,0,0,9000000000").ends_with("over 64 bits"));
}

#[test]
fn samples_are_predicted() {
    let check = |input: &str| {
        let program = parse(input).unwrap();
        assert_eq!(fast::predicted_answer(&program), Some(part2_plain(&program).unwrap()));
    };
    for_samples(&DAY, 2, check);
    for_small_samples(&DAY, 8, check);
}
