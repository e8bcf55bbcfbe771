//! Solves for the throw.
//!
//! A rock at `P` with velocity `V` meets a stone's line if `(P − p) × (V − v) = 0`. The term
//! `P × V` is the same for every stone, so it drops out of the difference between two.

use advent_puzzle::{Result, ensure};
use itertools::iproduct;
use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use crate::Stone;

const UNKNOWNS: usize = 6;

/// The coefficients of `P` and of `V`, and then what they add up to.
type Equation = [BigInt; UNKNOWNS + 1];

/// One component of the cross product, in the plane of the axes `a` and `b`.
fn terms(Stone { position: p, velocity: v }: &Stone, a: usize, b: usize) -> [i128; UNKNOWNS + 1] {
    let mut terms = [0; UNKNOWNS + 1];
    (terms[a], terms[b], terms[3 + a], terms[3 + b]) = (v[b], -v[a], -p[b], p[a]);
    terms[UNKNOWNS] = p[a] * v[b] - p[b] * v[a];
    terms
}

/// Independent equations, each with the unknown that all later ones lack. Bareiss's method divides
/// by the previous pivot, which is exact and keeps the numbers short.
fn eliminate(stones: &[Stone]) -> Vec<(usize, Equation)> {
    let mut pivots: Vec<(usize, Equation)> = Vec::new();
    for (stone, (a, b)) in iproduct!(stones.iter().skip(1), [(0, 1), (1, 2), (2, 0)]) {
        let (own, first) = (terms(stone, a, b), terms(&stones[0], a, b));
        let mut equation: Equation = std::array::from_fn(|term| (own[term] - first[term]).into());
        let mut previous = &BigInt::from(1);
        for (unknown, pivot) in &pivots {
            let reduced =
                |term| &equation[term] * &pivot[*unknown] - &pivot[term] * &equation[*unknown];
            equation = std::array::from_fn(|term: usize| reduced(term) / previous);
            previous = &pivot[*unknown];
        }
        pivots.extend(
            (0..UNKNOWNS).find(|&term| !equation[term].is_zero()).map(|term| (term, equation)),
        );
        if pivots.len() == UNKNOWNS {
            break;
        }
    }
    pivots
}

pub fn only_candidate(stones: &[Stone]) -> Result<Stone> {
    let pivots = eliminate(stones);
    ensure!(pivots.len() == UNKNOWNS, "the stones are too few or too alike to fix one throw");
    let mut values = [0_i64; UNKNOWNS];
    for (unknown, equation) in pivots.iter().rev() {
        let known: BigInt = equation.iter().zip(values).map(|(factor, value)| factor * value).sum();
        let (rest, factor) = (&equation[UNKNOWNS] - known, &equation[*unknown]);
        ensure!((&rest % factor).is_zero(), "no throw in whole numbers hits every stone");
        values[*unknown] = (rest / factor).to_i64().ok_or("the throw does not fit in 64 bits")?;
    }
    let [x, y, z, dx, dy, dz] = values.map(i128::from);
    Ok(Stone { position: [x, y, z], velocity: [dx, dy, dz] })
}
