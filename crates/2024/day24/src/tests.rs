use advent_puzzle::Rng;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

const AMBIGUOUS: &str = "more than one set of wires mends the adder";

/// An adder in which these gates are swapped, and their wires as part 2 would name them.
fn swapped(bits: usize, swaps: [[usize; 2]; SWAPS]) -> (Circuit, String) {
    let rng = &mut Rng::with_seed(0);
    let (gates, mut outputs) = sample::adder(rng, bits);
    for [one, other] in swaps {
        outputs.swap(one, other);
    }
    let wires = swaps.as_flattened().iter().map(|&gate| &outputs[gate]).sorted().join(",");
    (parse(&sample::text(rng, bits, &gates, &outputs)).unwrap(), wires)
}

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
        let adder = circuit.adder().unwrap();
        let swaps = match repair::fewest_swaps(&circuit, &adder, &circuit.misplaced(&adder)) {
            Ok(swaps) => swaps,
            Err(error) => return assert_eq!(error.message(), AMBIGUOUS),
        };
        for swap in swaps {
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

#[test]
fn the_rules_see_all_eight_wires_of_a_usual_input() {
    for_samples(&DAY, 5, |input| {
        let circuit = parse(input).unwrap();
        let misplaced = circuit.misplaced(&circuit.adder().unwrap());
        let names = misplaced.iter().map(|&wire| circuit.names.name(wire)).sorted().join(",");
        assert_eq!(part2(&circuit), Ok(names));
    });
}

#[test]
fn a_gate_that_fits_by_chance_is_not_trusted() {
    // Both carries of bit 1 lead into the OR gate of bit 2.
    let (circuit, wires) = swapped(3, [[0, 2], [1, 6], [3, 8], [5, 10]]);
    assert_eq!(part2(&circuit), Ok(wires));
}

#[test]
fn swaps_that_no_rule_sees_are_found() {
    // The sums of bits 1 to 8, in pairs.
    let (circuit, wires) = swapped(9, [[4, 9], [14, 19], [24, 29], [34, 39]]);
    assert!(circuit.misplaced(&circuit.adder().unwrap()).is_empty());
    assert_eq!(part2(&circuit), Ok(wires));
}

#[test]
fn two_repairs_are_refused() {
    // One carry of bit 1 is swapped with one of bit 2, and so are the outputs of their OR gates.
    // To swap the other two carries, and nothing else, would mend that too.
    let (circuit, _) = swapped(8, [[3, 8], [6, 11], [19, 20], [24, 25]]);
    assert_eq!(refusal(part2(&circuit)), "the adder needs 3 swaps, not 4");
    // With the half sums and the sums of bits 2 and 4 swapped, one can as well swap the carries
    // that come in and those that are passed on.
    let (circuit, _) = swapped(8, [[7, 17], [9, 19], [24, 25], [29, 30]]);
    assert_eq!(refusal(part2(&circuit)), AMBIGUOUS);
}
