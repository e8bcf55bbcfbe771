//! A narrow beam whose slopes are square roots, so that its edges never settle into a pattern.

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;

use crate::fast::Wedge;
use crate::{near_points, parse};

/// A beam in which `1000 * x * x` is from `least` to `most` times `y * y`.
pub fn beam(least: u32, most: u32) -> String {
    let source = format!(
        "in $x; in $y; mul $x $x $x; mul $x 1000 $x; mul $y $y $y
         mul $y {least} $edge; jlt $x $edge still; mul $y {most} $edge; jlt $edge $x still
         out 1; halt; still: out 0; halt"
    );
    assemble(&source).expect("the source is sound")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let least = rng.u32(300..1400);
    beam(least, least * rng.u32(140..175) / 100)
}

/// The program is one short line as it is.
pub fn small(rng: &mut Rng) -> String {
    generate(rng, 1)
}

/// Whether the beam is a solid wedge.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|beam| {
        Wedge::measure(beam.probe()).is_some_and(|wedge| wedge.matches(&beam, near_points()))
    })
}
