//! A program of our own that counts the composite numbers in a progression, by the slow search.

use advent_puzzle::Rng;

use crate::factor_search::LOOPS;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut spare = ['c', 'd', 'e', 'f', 'g'];
    rng.shuffle(&mut spare);
    let [outer, inner, flag, scratch, left] = spare;
    let rename = |letter| match letter {
        "x" => outer.to_string(),
        "y" => inner.to_string(),
        "p" => flag.to_string(),
        "t" => scratch.to_string(),
        "n" => "b".into(),
        other => other.into(),
    };
    let loops: Vec<_> = LOOPS
        .lines()
        .map(|line| line.split(' ').map(rename).collect::<Vec<_>>().join(" "))
        .collect();
    let (loops, seed) = (loops.join("\n"), rng.u32(57..100));
    format!(
        "set b {seed}
set {left} 1
jnz a 2
jnz 1 4
sub b -1000
mul b 100
set {left} 1001
set {outer} 2
set {flag} 1
{loops}
jnz {flag} 2
sub h -1
sub b -17
sub {left} 1
jnz {left} -20"
    )
}
