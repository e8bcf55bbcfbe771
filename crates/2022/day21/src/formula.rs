//! Each monkey's number as an exact formula in the unknown, which leaves one linear equation.
//!
//! A formula is a ratio of linear terms, so the unknown may be a divisor or be heard several times.

use advent_algo::number::gcd;

use crate::{Job, Operator, Riddle};

type Outcome<T> = Result<T, &'static str>;

const TOO_LARGE: &str = "this monkey's formula does not fit 128 bits";

/// A constant and a multiple of the unknown.
type Linear = [i128; 2];

/// A numerator and a denominator.
#[derive(Clone, Copy)]
struct Formula([Linear; 2]);

fn product([a, b]: Linear, [c, d]: Linear) -> Outcome<Linear> {
    if b != 0 && d != 0 {
        return Err("from here the equation is not linear in `humn`");
    }
    let slope = if d == 0 { b.checked_mul(c) } else { a.checked_mul(d) };
    a.checked_mul(c).zip(slope).map(Into::into).ok_or(TOO_LARGE)
}

fn sum([a, b]: Linear, [c, d]: Linear) -> Outcome<Linear> {
    a.checked_add(c).zip(b.checked_add(d)).map(Into::into).ok_or(TOO_LARGE)
}

impl Formula {
    const UNKNOWN: Self = Self([[0, 1], [1, 0]]);

    fn constant(number: i64) -> Self {
        Self([[number.into(), 0], [1, 0]])
    }

    fn combine(self, operator: Operator, other: Self) -> Outcome<Self> {
        let (Self([a, b]), Self([c, d])) = (self, other);
        let terms = match operator {
            Operator::Add => [sum(product(a, d)?, product(c, b)?)?, product(b, d)?],
            Operator::Subtract => {
                return self.combine(Operator::Add, Self([product(c, [-1, 0])?, d]));
            }
            Operator::Multiply => [product(a, c)?, product(b, d)?],
            Operator::Divide if c == [0, 0] => return Err("this monkey divides by zero"),
            Operator::Divide => [product(a, d)?, product(b, c)?],
        };
        // Cancelling is slow, and terms of 64 bits can still be multiplied.
        if terms.as_flattened().iter().all(|&term| i64::try_from(term).is_ok()) {
            return Ok(Self(terms));
        }
        let common = terms.as_flattened().iter().fold(0, |all, term| gcd(all, term.unsigned_abs()));
        let common = i128::try_from(common).or(Err(TOO_LARGE))?;
        Ok(Self(terms.map(|linear| linear.map(|term| term / common))))
    }

    /// The value of the unknown that makes the two equal.
    fn solve(self, other: Self) -> Outcome<i64> {
        let Self([[constant, slope], _]) = other.combine(Operator::Subtract, self)?;
        match constant.checked_rem(slope) {
            Some(0) => (constant / slope)
                .checked_neg()
                .and_then(|answer| answer.try_into().ok())
                .ok_or("the solution does not fit 64 bits"),
            None if constant == 0 => Err("the two sides are equal whatever `humn` yells"),
            _ => Err("no whole number makes the two sides equal"),
        }
    }
}

/// What `humn` must yell for the `sides` of `root` to be equal. `numbers` has those that never vary.
pub fn solve(
    riddle: &Riddle,
    sides: [usize; 2],
    varies: &[bool],
    numbers: &[i64],
) -> advent_puzzle::Result<i64> {
    let mut formulas: Vec<Formula> = Vec::with_capacity(numbers.len());
    for (job, &number) in numbers.iter().enumerate() {
        formulas.push(match riddle.jobs[job] {
            _ if riddle.human == Some(job) => Formula::UNKNOWN,
            Job::Combine(operator, [left, right]) if varies[job] => {
                let formula = formulas[left].combine(operator, formulas[right]);
                formula.map_err(|why| riddle.fault(job, why))?
            }
            _ => Formula::constant(number),
        });
    }
    let [left, right] = sides.map(|job| formulas[job]);
    left.solve(right).map_err(|why| riddle.fault(riddle.jobs.len() - 1, why))
}
