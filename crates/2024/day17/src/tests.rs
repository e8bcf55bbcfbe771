use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn listing(program: &str) -> Listing {
    parse(&format!("Register A: 45\nRegister B: 500\nRegister C: 3\n\nProgram: {program}")).unwrap()
}

#[test]
fn runs_long_shifts_and_odd_jumps() {
    assert_eq!(part1(&listing("6,6,5,5,1,7,4,7,5,5")).unwrap(), "5,1");
    assert_eq!(part1(&listing("0,5,5,4,3,0,5")).unwrap(), "0");
    assert_eq!(part1(&listing("3,3,0,5,6")).unwrap(), "3");
}

#[test]
fn refuses_faulty_programs() {
    for (program, cause) in
        [("3,0", "limit of 10000000 instructions"), ("5,7", "reserved"), ("1,1", "without")]
    {
        assert!(refusal(part1(&listing(program))).contains(cause));
    }
}

#[test]
fn part_2_says_what_it_lacks() {
    for (program, cause) in [
        ("0,3,5,4", "ends with a jump"),
        ("3,2,0,3,5,4,3,0", "only one jump"),
        ("0,3,5,4,5,4,3,0", "one `out`"),
        ("0,4,5,4,3,0", "one `adv`"),
        ("0,3,1,1,5,5,3,0", "sets B and C"),
        ("0,3,5,1,3,0", "no value of A"),
    ] {
        assert!(refusal(part2(&listing(program))).contains(cause), "{program}");
    }
}

#[test]
fn the_answer_prints_the_program_wherever_the_shift_stands() {
    for_samples(&DAY, 30, |input| {
        let listing = parse(input).unwrap();
        let a = part2(&listing).unwrap();
        assert_eq!(Computer::new(&listing.program).run([a, 0, 0]).unwrap(), listing.program);
    });
}
