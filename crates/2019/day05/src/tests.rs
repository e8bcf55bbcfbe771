use advent_puzzle::testing::refusal;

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
