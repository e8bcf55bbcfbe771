//! A sum of small expressions of every kind, encoded.

use advent_puzzle::Rng;

const TERMS: usize = 53;
/// The most operands that a count, and the most bits that a length, can state.
const LARGEST_COUNT: usize = (1 << 11) - 1;
const LARGEST_LENGTH: usize = (1 << 15) - 1;

/// A version, and what the packet holds.
pub enum Tree {
    Literal(u8, u128),
    /// The second field is the type ID.
    Operator(u8, u8, Vec<Tree>),
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    expression(rng, scale).hexadecimal(rng)
}

/// An operator over a few packets, with values that are often equal.
pub fn small(rng: &mut Rng) -> String {
    branch(rng, 2).hexadecimal(rng)
}

fn branch(rng: &mut Rng, levels: u8) -> Tree {
    let kind = [0, 0, 1, 1, 2, 3, 5, 6, 7][rng.usize(..9)];
    let count = if kind > 4 { 2 } else { rng.usize(1..=3) };
    operator(rng, kind, count, |rng| match rng.u8(..6) {
        ..2 if levels > 1 => branch(rng, levels - 1),
        2 => literal(rng, 3),
        _ => Tree::Literal(rng.u8(..8), rng.u128(1..=4)),
    })
}

pub fn expression(rng: &mut Rng, scale: usize) -> Tree {
    let sum = |rng: &mut Rng| operator(rng, 0, TERMS, term);
    if scale == 1 { sum(rng) } else { operator(rng, 0, scale, sum) }
}

/// No term passes 2^40, so that the whole fits a 64-bit solver.
fn term(rng: &mut Rng) -> Tree {
    let (count, comparison) = (rng.usize(1..=5), rng.u8(5..=7));
    match rng.u8(..50) {
        0 => (0..rng.u8(10..18)).fold(literal(rng, 5), |inner, _| {
            Tree::Operator(rng.u8(..8), rng.u8(..4), vec![inner])
        }),
        1..8 => literal(rng, 9),
        8..14 => operator(rng, 1, count, |rng| literal(rng, 2)),
        14..30 => {
            let kind = [0, 2, 3][rng.usize(..3)];
            operator(rng, kind, count, |rng| literal(rng, 7))
        }
        choice => {
            let side = |rng: &mut Rng| match choice {
                ..44 => literal(rng, 4),
                _ => operator(rng, 0, 3, |rng| literal(rng, 1)),
            };
            let test = operator(rng, comparison, 2, side);
            Tree::Operator(rng.u8(..8), 1, vec![test, literal(rng, 9)])
        }
    }
}

fn literal(rng: &mut Rng, most_digits: u32) -> Tree {
    let digits = rng.u32(1..=most_digits);
    Tree::Literal(rng.u8(..8), rng.u128(1..16_u128.pow(digits)))
}

fn operator(rng: &mut Rng, kind: u8, count: usize, operand: impl Fn(&mut Rng) -> Tree) -> Tree {
    Tree::Operator(rng.u8(..8), kind, (0..count).map(|_| operand(rng)).collect())
}

impl Tree {
    pub fn hexadecimal(&self, rng: &mut Rng) -> String {
        let mut bits = self.bits(rng).into_bytes();
        bits.resize(bits.len().next_multiple_of(8), b'0');
        let value =
            |four: &[u8]| four.iter().fold(0, |value, bit| 2 * value + usize::from(bit & 1));
        bits.chunks(4).map(|four| char::from(b"0123456789ABCDEF"[value(four)])).collect()
    }

    fn bits(&self, rng: &mut Rng) -> String {
        match self {
            Self::Literal(version, value) => {
                let group =
                    |place| format!("{}{:04b}", u8::from(place > 0), value >> (4 * place) & 15);
                let groups: String = (0..=value.max(&1).ilog(16)).rev().map(group).collect();
                format!("{version:03b}100{groups}")
            }
            Self::Operator(version, kind, operands) => {
                let inner: String = operands.iter().map(|operand| operand.bits(rng)).collect();
                if operands.len() <= LARGEST_COUNT && (inner.len() > LARGEST_LENGTH || rng.bool()) {
                    format!("{version:03b}{kind:03b}1{:011b}{inner}", operands.len())
                } else {
                    format!("{version:03b}{kind:03b}0{:015b}{inner}", inner.len())
                }
            }
        }
    }
}
