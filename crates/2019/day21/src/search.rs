//! Looks for a script by small random changes. The seed is fixed, so every run is the same.

use advent_algo::Budget;
use advent_puzzle::{Result, Rng, bail};

use crate::script::{Gate, Hull, J, Script, T};

const MOST_INSTRUCTIONS: usize = 15;
const MOST_TRIES: u64 = 300_000;
/// One change in this many is kept though it loses a hull, to get out of dead ends.
const ODDS_OF_A_STEP_BACK: u32 = 300;

pub struct Search {
    sensors: u8,
    hulls: Vec<Hull>,
    tries: Budget,
    rng: Rng,
}

impl Search {
    pub fn new(sensors: u8) -> Self {
        Self { sensors, hulls: Vec::new(), tries: Budget::new(MOST_TRIES), rng: Rng::with_seed(0) }
    }

    /// Changes `script` until it crosses `hull`, and every hull that was given before.
    pub fn mend(&mut self, mut script: Script, hull: Hull) -> Result<Script> {
        self.hulls.push(hull);
        let mut falls = self.falls(&script);
        while falls > 0 {
            if self.tries.spend(1).is_err() {
                bail!("none of {MOST_TRIES} scripts gets the droid across the hull");
            }
            let mut changed = script.clone();
            (0..self.rng.u8(1..=3)).for_each(|_| self.change(&mut changed));
            let new_falls = self.falls(&changed);
            if new_falls <= falls + usize::from(self.rng.u32(..ODDS_OF_A_STEP_BACK) == 0) {
                (script, falls) = (changed, new_falls);
            }
        }
        Ok(script)
    }

    fn falls(&self, script: &Script) -> usize {
        self.hulls.iter().filter(|&&hull| !script.crosses(hull)).count()
    }

    /// Drops an instruction, adds one, or does both.
    fn change(&mut self, Script(script): &mut Script) {
        let rng = &mut self.rng;
        let place = rng.usize(..=script.len());
        if place < script.len() && rng.bool() {
            script.remove(place);
        }
        if script.len() < MOST_INSTRUCTIONS && rng.bool() {
            let gate = [Gate::And, Gate::Or, Gate::Not][rng.usize(..3)];
            let [scratch, to] = [(); 2].map(|()| if rng.bool() { T } else { J });
            let from = if rng.u8(..4) == 0 { scratch } else { rng.u8(..self.sensors) };
            script.insert(place, (gate, from, to));
        }
    }
}
