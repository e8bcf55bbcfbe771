use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn runs_gates_in_any_order() {
    let circuit = parse("p: 1\nq: 0\n\nr XOR q -> z70\np AND p -> r\nq OR r -> z01").unwrap();
    assert_eq!(part1(&circuit), Ok(1 << 70 | 2));
    assert!(refusal(part2(&circuit)).starts_with("an adder needs"));
}

#[test]
fn refuses_broken_circuits() {
    assert_eq!(refusal(parse("p: 1\n\np OR q -> z00")), "line 3, column 6: nothing sets `q`");
    assert_eq!(refusal(parse("p: 1\n\np OR p -> p")), "line 3, column 11: `p` is set twice");
    assert!(refusal(part1(&parse("p: 1\n\np OR z00 -> z00").unwrap())).contains("loop"));
}

#[test]
fn a_sound_adder_and_a_wrong_gate_are_refused() {
    for_seeds(3, |rng| {
        let (gates, outputs) = sample::adder(rng, 5);
        let input = sample::text(rng, 5, &gates, &outputs);
        assert_eq!(refusal(part2(&parse(&input).unwrap())), "the adder needs 0 swaps, not 4");
        let circuit = parse(&input.replacen(" OR", " AND", 1)).unwrap();
        assert!(refusal(part2(&circuit)).starts_with("no 4 swaps"));
    });
}

#[test]
fn swaps_anywhere_are_mended_so_that_it_adds() {
    const BITS: usize = 8;
    for_seeds(100, |rng| {
        let (gates, mut outputs) = sample::adder(rng, BITS);
        let mut order = (0..gates.len()).collect_vec();
        rng.shuffle(&mut order);
        order.chunks(2).take(SWAPS).for_each(|pair| outputs.swap(pair[0], pair[1]));
        let mut circuit = parse(&sample::text(rng, BITS, &gates, &outputs)).unwrap();
        for swap in adder::repair(&circuit, SWAPS).unwrap() {
            for gate in circuit.gates.iter_mut().filter(|gate| swap.contains(&gate.output)) {
                gate.output ^= swap[0] ^ swap[1];
            }
        }
        for _ in 0..20 {
            let both = rng.u128(..1 << (2 * BITS));
            circuit.inputs = (0..2 * BITS).map(|wire| (wire, both >> wire & 1 == 1)).collect();
            assert_eq!(part1(&circuit), Ok(both % (1 << BITS) + (both >> BITS)));
        }
    });
}
