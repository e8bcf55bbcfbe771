use advent_machines::intcode::assembler::assemble;
use advent_puzzle::testing::refusal;

use super::*;

/// Computer 7 does `start`, and then each does `reply` to every packet.
fn network(start: &str, reply: &str) -> Network {
    let source = format!(
        "in $me; jne $me 7 wait; {start}; wait: in $x; jeq $x -1 wait; in $y; {reply}; jmp wait"
    );
    parse(&assemble(&source).unwrap()).unwrap()
}

#[test]
fn the_nat_keeps_only_its_last_packet() {
    let count_down = "lt 3 $y $x; mul $x -1 $x; add $y $x $y; out 255; out 0; out $y";
    let network = network("out 255; out 0; out 1; out 255; out 0; out 9", count_down);
    assert_eq!((part1(&network), part2(&network)), (Ok(1), Ok(3)));
}

#[test]
fn a_computer_may_pause_within_a_packet() {
    let network = network("in $x; in $x; out 255; in $x; out 1; out -1", "");
    assert_eq!((part1(&network), part2(&network)), (Ok(-1), Ok(-1)));
}

#[test]
fn part_1_outlasts_a_later_fault() {
    let network = network("out 255; out 0; out 4", "out 50; out 0; out 0");
    assert_eq!(part1(&network), Ok(4));
    assert_eq!(refusal(part2(&network)), "a packet is sent to the unknown address 50");
}

#[test]
fn a_dead_or_endless_network_is_refused() {
    assert!(refusal(part1(&network("", ""))).ends_with("no packet for the NAT"));
    let flood =
        network(&format!("flood: in $x; {} jmp flood", "out 255; out 0; out 0;".repeat(99)), "");
    assert_eq!(refusal(part2(&flood)), "this needs more than the limit of 1000000 packets");
}

#[test]
fn a_computer_that_counts_its_empty_reads_is_not_idle() {
    let slow = "out 255; out 0; out 1; nap: in $x; inc $n; jlt $n 900 nap; out 255; out 0; out 2";
    let network = network(slow, "");
    assert_eq!((part1(&network), part2(&network)), (Ok(1), Ok(2)));
}

#[test]
fn an_idle_loop_may_have_several_states_but_not_endless_ones() {
    let blinking = network("out 255; out 0; out 6; nap: in $x; eq $n 0 $n; in $x; jmp nap", "");
    assert_eq!(part2(&blinking), Ok(6));
    let counting = network("out 255; out 0; out 6; nap: in $x; inc $n; jmp nap", "");
    assert_eq!(part1(&counting), Ok(6));
    assert!(refusal(part2(&counting)).contains("all its steps"));
}
