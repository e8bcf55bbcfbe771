use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;

#[test]
fn counts_the_pulses_of_a_flip_flop_and_an_inverter() {
    // Each press sends two low pulses, and then one of each kind.
    let machine = parse("broadcaster -> f\n%f -> not\n&not -> out").unwrap();
    assert_eq!(part1(&machine), Ok(3000 * 1000));
    assert_eq!(refusal(part2(&machine)), "there is no module `rx`");
}

#[test]
fn counters_agree_with_pressing_the_button() {
    for_seeds(30, |rng| {
        let periods = (0..rng.u8(1..4)).map(|_| rng.u32(0..8) * 2 + 1).collect_vec();
        let machine = parse(&sample::counters(rng, &periods)).unwrap();
        let rx = machine.rx.unwrap();
        assert!(counters::periods(&machine, rx).is_some());
        assert_eq!(part2(&machine).ok(), Circuit::new(&machine).presses_until_low(rx));
        assert_eq!(part2(&machine), part2_plain(&machine));
    });
}

#[test]
fn a_counter_that_never_resets_is_run_press_by_press() {
    let input =
        "broadcaster -> a\n%a -> b, hub\n%b -> c\n%c -> hub\n&hub -> not\n&not -> all\n&all -> rx";
    let machine = parse(input).unwrap();
    assert_eq!((counters::periods(&machine, machine.rx.unwrap()), part2(&machine)), (None, Ok(5)));
}

#[test]
fn endless_pulses_are_refused() {
    let machine = parse("broadcaster -> a\n&a -> a").unwrap();
    assert_eq!(refusal(part1(&machine)), "this needs more than the limit of 20000000 pulses");
}

#[test]
fn refuses_faulty_wiring() {
    assert_eq!(refusal(parse("%a -> b")), "there is no broadcaster");
    assert_eq!(refusal(parse("%a -> b\n&a -> b")), "line 2, column 2: `a` is described twice");
    assert_eq!(refusal(parse("%a -> b, b")), "line 1, column 10: `b` is a destination twice");
}

#[test]
fn bursts_agree_with_single_pulses() {
    for_small_samples(&DAY, 5, |input| {
        let machine = parse(input).unwrap();
        assert_eq!(part1(&machine).unwrap(), part1_plain(&machine).unwrap());
    });
}

#[test]
fn pulses_are_worked_out_only_for_counters_that_do_not_reset() {
    for_seeds(8, |rng| {
        let long = rng.u32(500..3000) * 2 + 1;
        for (period, extra, is_worked_out) in
            [(1001, "", true), (999, "", false), (1023, "\n&rx -> out", false)]
        {
            let text = sample::counters(rng, &[long, period]);
            let machine = parse(&format!("{}{extra}", text.trim_end())).unwrap();
            assert_eq!(fast::counting::count_pulses(&machine).is_some(), is_worked_out);
            assert_eq!(part1(&machine), part1_plain(&machine));
        }
    });
}
