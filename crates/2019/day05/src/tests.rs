use advent_machines::intcode::Machine;
use advent_puzzle::testing::{for_small_samples, refusal};

use super::*;

#[test]
fn each_part_names_its_system() {
    let program = parse("3,0,104,0,1002,0,11,0,4,0,99").unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(11), Ok(55)));
}

#[test]
fn a_failed_test_is_no_answer() {
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(fault("104,0,104,-3,104,8,99"), "the program's test 2 is off by -3");
    assert_eq!(fault("99"), "the program prints nothing");
    assert_eq!(fault("104,0,42"), "at address 2, the program has the bad opcode 42");
}

#[test]
fn a_broken_program_is_refused() {
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(fault("4,3,99"), "at address 0, the program has no cell 3");
    assert_eq!(fault("103,0,99"), "at address 0, the program writes in mode 1");
    assert_eq!(fault("3,0,3,0,99"), "at address 2, the program wants more input than there is");
    assert!(fault("1102,9000000000,9000000000,0,99").ends_with("over 64 bits"));
    assert_eq!(fault("104,0,1105,1,0"), "the program prints over 1048576 values");
}

#[test]
fn the_shared_machine_agrees() {
    for_small_samples(&DAY, 100, |input| {
        for system in [AIR_CONDITIONER, RADIATOR] {
            let mut machine: Machine = input.parse().unwrap();
            let code = *machine.finish(&[system]).unwrap().last().unwrap();
            assert_eq!(diagnostic_code(&parse(input).unwrap(), system), Ok(code));
        }
    });
}
