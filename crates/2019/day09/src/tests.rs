use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

#[test]
fn numbers_are_large_and_memory_grows() {
    let program = parse("109,5000,203,7,1202,7,3000000000000,0,4,0,99").unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(3_000_000_000_000), Ok(6_000_000_000_000)));
}

#[test]
fn only_one_output_is_an_answer() {
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert!(fault("104,203,104,0,99").ends_with("finds fault with 203"));
    assert_eq!(fault("99"), "the program prints nothing");
}

#[test]
fn the_plain_computer_names_its_faults() {
    let fault = |input| refusal(part1_plain(&parse(input).unwrap()));
    assert_eq!(
        fault("204,-1,99"),
        "at address 0, the program uses address -1, outside 0 to 1048575"
    );
    assert_eq!(fault("304,0,99"), "at address 0, the program has the bad mode 3");
    assert_eq!(fault("104,0"), "at address 2, the program has the bad opcode 0");
    assert!(fault("1102,9000000000,9000000000,0,99").ends_with("over 64 bits"));
}

#[test]
fn the_two_computers_agree() {
    let check = |input: &str| {
        let program = parse(input).unwrap();
        assert_eq!(part1_plain(&program), Ok(part1(&program).unwrap()));
        assert_eq!(part2_plain(&program), Ok(part2(&program).unwrap()));
    };
    for_samples(&DAY, 1, check);
    for_small_samples(&DAY, 100, check);
}
