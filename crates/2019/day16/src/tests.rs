use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;

#[test]
fn blocks_agree_with_the_pattern_from_any_offset() {
    for_seeds(40, |rng| {
        let signal = Signal((0..rng.usize(8..300)).map(|_| rng.u8(..10)).collect());
        let (expected, length) = (phase(&phase(&phase(&signal.0))), signal.0.len());
        for offset in [0, rng.usize(..length)] {
            assert_eq!(signal.after(3, offset, length).unwrap(), expected[offset..]);
        }
    });
}

#[test]
fn binomials_agree_with_the_phases() {
    for input in ["00400003", "003999951", "01099927718", "0095001234"] {
        let (signal, offset) = (parse(input).unwrap(), input[..7].parse().unwrap());
        let digits = signal.after(100, offset, input.len() * REPEATS).unwrap();
        assert_eq!(part2(&signal), Ok(text(&digits)));
    }
}

#[test]
fn an_offset_out_of_reach_is_refused() {
    let fault = |input: &str| refusal(part2(&parse(input).unwrap()));
    assert_eq!(fault("00799931"), "the message at 79993 is past the signal's end");
    assert!(
        fault(&"1".repeat(650)).starts_with("the offset 1111111 is in the signal's first half")
    );
    assert_eq!(refusal(parse("123")), "the signal must have 8 to 100000 digits");
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_small_samples(&DAY, 30, |input| {
        let signal = parse(input).unwrap();
        assert_eq!((part1(&signal), part2(&signal)), (part1_plain(&signal), part2_plain(&signal)));
    });
}
