//! A relay through all the computers. Each shifts Y, and the last brings it nearer to a goal.

use advent_machines::intcode::assembler::{assemble, data};
use advent_puzzle::Rng;

use crate::{COMPUTERS, NAT};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut relay: Vec<_> = (0..COMPUTERS).chain([NAT]).collect();
    rng.shuffle(&mut relay[1..COMPUTERS as usize]);
    let (mut next, mut shifts) = ([0; COMPUTERS as usize], [0; COMPUTERS as usize]);
    let mut total = 0;
    for hop in relay.windows(2) {
        let shift = if hop[1] == NAT { -total } else { rng.i64(0..999) };
        (next[hop[0] as usize], shifts[hop[0] as usize]) = (hop[1], shift);
        total += shift;
    }
    let goal = rng.i64(10_000..20_000);
    let source = format!(
        "in $me; load next $me $to; load shifts $me $shift
         jne $me {starter} wait; out 0; out {x}; out {y}
         wait: in $x; jeq $x -1 wait; in $y; add $y $shift $y; jne $to {NAT} send
             add $y -{goal} $gap; mov -512 $step; jge $gap 512 close; mov -64 $step
             jge $gap 64 close; mov -8 $step; jge $gap 8 close; lt 0 $gap $step; mul $step -1 $step
         close: add $y $step $y
         send: out $to; out $x; out $y; jmp wait
         next: {next}; shifts: {shifts}",
        starter = rng.i64(1..COMPUTERS),
        x = rng.i64(1000..99_999),
        y = goal + rng.i64(4000..9000),
        next = data(next),
        shifts = data(shifts),
    );
    assemble(&source).expect("the source is sound")
}
