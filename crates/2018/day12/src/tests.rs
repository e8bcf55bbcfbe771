use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn answers(input: &str) -> (Result<i64>, Result<i64>) {
    let tunnel = parse(input).unwrap();
    (part1(&tunnel), part2(&tunnel))
}

#[test]
fn a_plant_may_run_left_or_die() {
    assert_eq!(answers("initial state: ...#\n\n....# => #"), (Ok(-37), Ok(3 - 100_000_000_000)));
    assert_eq!(answers("initial state: #.#\n\n##### => #"), (Ok(0), Ok(0)));
}

#[test]
fn a_shape_may_take_two_generations_to_repeat() {
    // A plant becomes a pair, and the pair a plant one pot further right.
    let input = "initial state: #\n\n..#.. => #\n.#... => #\n.##.. => #";
    assert_eq!(answers(input), (Ok(10), Ok(25_000_000_000)));
}

#[test]
fn plants_that_part_for_ever_have_no_second_answer() {
    let (first, second) =
        answers("initial state: #.....##\n\n..#.. => #\n..##. => .\n.##.. => #\n##... => #");
    assert_eq!(first, Ok(26 + 27));
    assert!(refusal(second).contains("not seen to repeat within the limit of 33000"));
}

#[test]
fn refuses_impossible_notes_and_huge_rows() {
    let refused = |notes: &str| refusal(parse(&format!("initial state: #\n\n{notes}")));
    assert!(refused("..... => #").starts_with("line 3, column 1: this note fills the endless"));
    assert!(refused("#.... => #\n#.... => .").starts_with("line 4, column 1: an earlier note"));
    assert_eq!(refused("#... => #"), "line 3, column 5: expected `#` or `.`, found a space");
    let huge = format!("initial state: {}\n\n#.... => #", "#".repeat(10_001));
    assert_eq!(refusal(parse(&huge)), "there are 10001 pots; the limit is 10000");
}

#[test]
fn agrees_with_going_pot_by_pot_under_any_notes() {
    for_seeds(50, |rng| {
        let pots: String = (0..rng.usize(1..200)).map(|_| ['.', '#'][rng.usize(..2)]).collect();
        let notes = (1..32).filter(|_| rng.bool()).map(|pattern| format!("\n{pattern:05b} => #"));
        let notes = notes.collect::<Vec<_>>().concat().replace('0', ".").replace('1', "#");
        let input = format!("initial state: {pots}\n{notes}");
        let tunnel = parse(&input).unwrap();
        assert_eq!(part1(&tunnel), part1_plain(&tunnel));
    });
}

#[test]
fn agrees_with_extending_a_steady_drift() {
    for_samples(&DAY, 4, |input| {
        let tunnel = parse(input).unwrap();
        let [before, after] =
            [200, 201].map(|generations| tunnel.pot_sum_after(generations).unwrap());
        let last = before + (after - before) * (50_000_000_000 - 200);
        assert_eq!((part2(&tunnel), part2_plain(&tunnel)), (Ok(last), Ok(last)));
    });
}
