//! A house gets ten times the sum of its divisors, and that sum follows from its prime factors. So
//! house numbers are built from primes, rather than tried one by one.
//!
//! A new prime p multiplies the presents per house number by less than p ÷ (p − 1), which shows when
//! no further primes can help. And a multiple of a house gets at least that multiple of its presents,
//! which gives a house to beat at every step.

use advent_puzzle::{Result, ensure};

use crate::{LAZY, TIRELESS};

pub const MOST_PRESENTS: u64 = 1_000_000_000_000;
/// Keeps the bound hopeful, whatever the rounding.
const MARGIN: f64 = 1.0 + 1e-9;

/// The presents at a house, given its number and the sum of its divisors.
type Delivery = fn(u64, u64) -> u64;

struct Search {
    target: u64,
    delivery: Delivery,
    primes: Vec<u64>,
    lowest: u64,
}

impl Search {
    fn prime(&mut self, index: usize) -> u64 {
        let mut candidate = self.primes[self.primes.len() - 1];
        while self.primes.len() <= index {
            candidate += 1;
            if self.primes.iter().all(|&prime| !candidate.is_multiple_of(prime)) {
                self.primes.push(candidate);
            }
        }
        self.primes[index]
    }

    /// Whether `house` times primes from the one at `index` on might beat the lowest so far.
    fn has_hope(&mut self, mut house: u64, presents: u64, mut index: usize) -> bool {
        let mut most = presents as f64 / house as f64 * (self.lowest - 1) as f64 * MARGIN;
        let first = index;
        while house * self.prime(index) < self.lowest {
            let prime = self.prime(index);
            (house, index) = (house * prime, index + 1);
            most *= prime as f64 / (prime - 1) as f64;
        }
        index > first && most >= self.target as f64
    }

    /// Tries `house`, and its multiples by primes from the one at `index` on.
    fn visit(&mut self, house: u64, divisor_sum: u64, mut index: usize) {
        let presents = (self.delivery)(house, divisor_sum);
        self.lowest = self.lowest.min(house * self.target.div_ceil(presents));
        while self.has_hope(house, presents, index) {
            let prime = self.prime(index);
            let (mut multiple, mut sum_of_powers) = (house * prime, 1 + prime);
            index += 1;
            while multiple < self.lowest {
                self.visit(multiple, divisor_sum * sum_of_powers, index);
                (multiple, sum_of_powers) = (multiple * prime, sum_of_powers * prime + 1);
            }
        }
    }
}

fn lowest_house(target: u64, delivery: Delivery) -> Result<u64> {
    ensure!(
        target <= MOST_PRESENTS,
        "{target} presents are asked for; the limit is {MOST_PRESENTS}"
    );
    let mut search = Search { target: target.max(1), delivery, primes: vec![2], lowest: u64::MAX };
    search.visit(1, 1, 0);
    Ok(search.lowest)
}

pub fn with_tireless_elves(target: u64) -> Result<u64> {
    lowest_house(target, |_, divisor_sum| TIRELESS.presents * divisor_sum)
}

pub fn with_lazy_elves(target: u64) -> Result<u64> {
    lowest_house(target, |house, _| {
        let visits = (1..=LAZY.houses as u64).filter(|&visit| house.is_multiple_of(visit));
        visits.map(|visit| LAZY.presents * (house / visit)).sum()
    })
}
