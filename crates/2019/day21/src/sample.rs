//! A droid that reads springscript, and tries it on stretches of hull with nine uncertain tiles.

use advent_machines::intcode::assembler::{assemble, data, text};
use advent_puzzle::Rng;

use crate::script::Gate::{And, Not, Or};
use crate::script::{A, B, C, D, H, Hull, J, Script, T};
use crate::{RUN, WALK};

/// An instruction is kept as its first letter and its two registers, which are cells named by their
/// letters' codes. A stretch is 17 characters, and 12 more of solid ground for the sensors.
const DROID: &str = "
    print prompt; base script
    line: in @0; in $c
    letter: mov @2 $space; mov $from @1; mov $space $from; mov $c @2; in $c; jne $c 10 letter
        mov walks $hull; jeq @0 87 stretch; mov runs $hull; jeq @0 82 stretch
        base 3; inc $length; jlt $length 16 line; halt
    stretch: load $hull 0 $tile; jz $tile done; mov $hull $at
    stand: load $at 0 $tile; jeq $tile 46 fall; mov 0 $i
    sense: inc $i; load $at $i $tile; eq $tile 35 $tile; store $tile registers+64 $i; jlt $i 9 sense
        mov 0 [registers+74]; mov 0 [registers+84]; mul $length -3 $back; base $back
    obey: jeq @0 87 move; jeq @0 82 move
        load registers @1 $x; load registers @2 $y; add $x $y $y
        eq $y 2 $new; jeq @0 65 keep; lt 0 $y $new; jeq @0 79 keep; eq $x 0 $new
    keep: store $new registers @2; base 3; jmp obey
    move: mul [registers+74] 3 $leap; add $at $leap $at; inc $at
        add $hull 15 $goal; jlt $at $goal stand
        load $hull 29 $worth; add $damage $worth $damage; add $hull 30 $hull; jmp stretch
    fall: print fell; store 0 $hull 17; print $hull; out 10; halt
    done: out $damage; halt
    script: zeros 48; registers: zeros 128";

/// A program with these hulls for walking and for running. Each is worth 128 or more.
pub fn droid(walks: &[String], runs: &[String], mut worth: impl FnMut() -> u32) -> String {
    let mut table = |hulls: &[String]| {
        let cells = |hull| format!("{hull:#<29}").into_bytes().into_iter().map(u32::from);
        data(hulls.iter().flat_map(|hull| cells(hull).chain([worth()])).chain([0]))
    };
    let (prompt, fell) = (text("Script?\n"), text("\nIt fell:\n@................\n"));
    let (walks, runs) = (table(walks), table(runs));
    assemble(&format!("{DROID}; prompt: {prompt}; fell: {fell}; walks: {walks}; runs: {runs}"))
        .expect("the source is sound")
}

/// Stretches that all these scripts cross.
pub fn hulls(rng: &mut Rng, count: usize, scripts: &[Script]) -> Vec<String> {
    let mut tile = || if rng.u8(..5) < 3 { '#' } else { '.' };
    let stretch = || "#####.".chars().chain((0..8).map(|_| tile())).collect::<String>();
    let is_fair = |row: &String| {
        Hull::read(row).is_some_and(|hull| scripts.iter().all(|script| script.crosses(hull)))
    };
    std::iter::repeat_with(stretch).filter(is_fair).take(count).collect()
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    const E: u8 = D + 1;
    // Real hulls give way to any sensible script, so these must suit a second one too.
    let lazy = vec![(Not, C, J), (And, D, J), (Not, A, T), (Or, T, J)];
    let mut wary = vec![(Or, A, J), (And, B, J), (And, C, J), (Not, J, J), (And, D, J)];
    wary.extend([(Or, E, T), (Or, H, T), (And, T, J)]);
    let walks = hulls(rng, 7, &[Script(WALK.first_try.to_vec()), Script(lazy)]);
    let runs = hulls(rng, 150, &[Script(RUN.first_try.to_vec()), Script(wary)]);
    droid(&walks, &runs, || rng.u32(1_000_000..9_000_000))
}
