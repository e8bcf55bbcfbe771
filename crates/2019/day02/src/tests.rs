use advent_machines::intcode::assembler::assemble;
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn program(body: &str) -> Machine {
    parse(&assemble(&format!("add [0] [0] [3]; {body}; halt")).unwrap()).unwrap()
}

#[test]
fn a_program_that_is_not_linear_is_searched() {
    let squares = program("mul [1] [1] $x; mul $x 1000 $x; add $x [2] $x; add $x 19641715 [0]");
    assert_eq!((part1(&squares), part2(&squares)), (Ok(19_785_717), Ok(705)));
}

#[test]
fn a_wrong_pair_may_crash() {
    assert_eq!(part2(&program("jeq [1] 4 fine; data 77; fine: add [2] 19690711 [0]")), Ok(409));
}

#[test]
fn the_result_may_be_out_of_reach() {
    assert!(refusal(part2(&program("mov 1 [0]"))).starts_with("no noun and verb"));
    assert_eq!(refusal(parse("1,0,x")), "line 1, column 5: expected a number, found `x`");
}

#[test]
fn samples_are_predicted() {
    for_samples(&DAY, 8, |input| {
        let program = parse(input).unwrap();
        let (noun, verb) = prediction(&program).unwrap();
        assert_eq!(result(&mut program.clone(), noun, verb), Ok(WANTED));
    });
}
