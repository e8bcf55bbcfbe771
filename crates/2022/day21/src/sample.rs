//! A chain from `humn` to `root`, with a tree of constants at each link. The listed number and the
//! solution differ by a multiple of every divisor on the chain, so both divide evenly.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Job, Operator, parse, part1, part2};

const DIVISIONS: usize = 11;

struct Troop<'a> {
    rng: &'a mut Rng,
    lines: Vec<String>,
    named: usize,
}

impl Troop<'_> {
    fn add(&mut self, job: &str) -> String {
        self.named += 1;
        // The factor is coprime to 26, so no name comes twice.
        let code = self.named as u64 * 104_729 % 26_u64.pow(4);
        let name: String =
            (0..4).map(|place| char::from(b'a' + (code / 26_u64.pow(place) % 26) as u8)).collect();
        if name == "root" || name == "humn" {
            return self.add(job);
        }
        self.lines.push(format!("{name}: {job}"));
        name
    }

    /// A tree of about `size` small numbers that comes to `value`.
    fn constant(&mut self, value: i64, size: usize) -> String {
        if size <= 1 && value < 1000 {
            return self.add(&value.to_string());
        }
        let small = self.rng.i64(2..9);
        let (left, sign, right) = match self.rng.u8(..6) {
            _ if value > small && value % small == 0 => (value / small, '*', small),
            _ if value >= 1000 => (value - value % small, '+', value % small),
            0 if value < 100 => (value * small, '/', small),
            choice if choice > 1 && value > 1 => {
                let part = self.rng.i64(1..value);
                (part, '+', value - part)
            }
            _ => (value + small, '-', small),
        };
        let share = self.rng.usize(1..size.max(2));
        let (left, right) =
            (self.constant(left, share), self.constant(right, size.saturating_sub(share)));
        self.add(&format!("{left} {sign} {right}"))
    }
}

/// The top monkey of the chain so far, and its numbers for the listed `humn` and for the solution.
struct Chain<'a> {
    troop: Troop<'a>,
    top: String,
    values: [i64; 2],
    /// The most numbers in a link's tree.
    largest_tree: usize,
}

impl<'a> Chain<'a> {
    fn new(rng: &'a mut Rng, values: [i64; 2], largest_tree: usize) -> Self {
        let lines = vec![format!("humn: {}", values[0])];
        let troop = Troop { named: rng.usize(..400_000), rng, lines };
        Self { troop, top: "humn".into(), values, largest_tree }
    }

    fn join(&mut self, sign: char, constant: i64, is_constant_first: bool) {
        let size = self.troop.rng.usize(1..=self.largest_tree);
        let other = self.troop.constant(constant, size);
        let [left, right] =
            if is_constant_first { [&other, &self.top] } else { [&self.top, &other] };
        self.top = self.troop.add(&format!("{left} {sign} {right}"));
    }

    fn link(&mut self, sign: char, constant: i64) {
        let is_constant_first = matches!(sign, '+' | '*') && self.troop.rng.bool();
        self.join(sign, constant, is_constant_first);
        self.values = self.values.map(|value| match sign {
            '+' => value + constant,
            '-' => value - constant,
            '*' => value * constant,
            _ => value / constant,
        });
    }

    /// Takes the chain away from a larger number, as every real input does once.
    fn reverse(&mut self, margin: i64) {
        let larger = self.values[0].max(self.values[1]) + margin;
        self.join('-', larger, true);
        self.values = self.values.map(|value| larger - value);
    }

    /// Adds what is needed to divide evenly, and divides.
    fn divide(&mut self, divisor: i64, multiple: i64) {
        self.link('+', divisor * multiple - self.values[0] % divisor);
        self.link('/', divisor);
    }

    fn finish(mut self, last_tree: usize) -> String {
        let other = self.troop.constant(self.values[1], last_tree);
        self.troop.lines.push(format!("root: {} + {other}", self.top));
        self.troop.rng.shuffle(&mut self.troop.lines);
        self.troop.lines.iter().join("\n")
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let divisors = [(); DIVISIONS].map(|()| rng.i64(2..=7));
    let (listed, product) = (rng.i64(100..5000), divisors.iter().product::<i64>());
    let solution = listed + rng.i64(3_000_000_000_000..4_000_000_000_000) / product * product;
    let mut chain = Chain::new(rng, [listed, solution], 36 * scale.clamp(1, 100));
    for (round, divisor) in divisors.into_iter().enumerate() {
        // With a division first, several numbers pass part 2's test if it rounds down.
        let links = [('+', 50..900), ('-', 1..40), ('*', 2..divisor + 2)];
        for (sign, range) in links.into_iter().take(if round == 0 { 2 } else { 3 }) {
            let constant = chain.troop.rng.i64(range);
            chain.link(sign, constant);
        }
        let multiple = chain.troop.rng.i64(9..99);
        chain.divide(divisor, multiple);
    }
    let margin = chain.troop.rng.i64(1_000_000_000_000..9_000_000_000_000);
    chain.reverse(margin);
    chain.finish(200)
}

pub fn small(rng: &mut Rng) -> String {
    let (divisor, listed, constant) = (rng.i64(2..=4), rng.i64(5..9), rng.i64(2..=4));
    let values = [listed, listed + divisor * rng.i64(1..=5)];
    let kinds = [rng.u8(..3), rng.u8(3..5)];
    let mut chain = Chain::new(rng, values, 1);
    for kind in kinds {
        match kind {
            0 => chain.link('-', constant),
            1 | 3 => chain.reverse(constant),
            2 => chain.link('*', constant),
            _ => chain.divide(divisor, 1),
        }
    }
    chain.finish(2)
}

/// Whether the monkeys have names of four letters and make one tree, `humn` is in no divisor, and
/// both parts have a positive answer.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|riddle| {
        let (jobs, varies) = (&riddle.jobs, riddle.varying());
        let numbers = jobs.iter().filter(|job| matches!(job, Job::Number(1..))).count();
        let is_odd =
            |job: &Job| matches!(*job, Job::Combine(Operator::Divide, [_, by]) if varies[by]);
        input.lines().map(|line| line.find(':')).eq(jobs.iter().map(|_| Some(4)))
            && jobs.len() + 1 == 2 * numbers
            && !jobs.iter().any(is_odd)
            && [part1(&riddle), part2(&riddle)].iter().all(|answer| matches!(answer, Ok(1..)))
    })
}
