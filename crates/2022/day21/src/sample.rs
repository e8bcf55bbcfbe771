//! A chain from `humn` to `root`, with a tree of constants at each link. The listed number and the
//! solution differ by a multiple of every divisor on the chain, so both divide evenly.

use advent_puzzle::Rng;
use itertools::Itertools;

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
        let code = self.named * 104_729 % 26_usize.pow(4);
        let name: String = (0..4)
            .map(|place| char::from(b'a' + (code / 26_usize.pow(place) % 26) as u8))
            .collect();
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

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let divisors = [(); DIVISIONS].map(|()| rng.i64(2..=7));
    let (listed, product) = (rng.i64(100..5000), divisors.iter().product::<i64>());
    let solution = listed + rng.i64(3_000_000_000_000..4_000_000_000_000) / product * product;
    let mut troop =
        Troop { named: rng.usize(..400_000), rng, lines: vec![format!("humn: {listed}")] };
    let (mut chain, mut values) = ("humn".to_owned(), [listed, solution]);
    for divisor in divisors {
        let (factor, term) = (troop.rng.i64(2..=divisor + 1), troop.rng.i64(50..900));
        let (less, raised) = (troop.rng.i64(1..40), (values[0] + term) * factor);
        let evening = divisor * troop.rng.i64(9..99) - (raised - less) % divisor;
        for (sign, constant) in
            [('+', term), ('*', factor), ('-', less), ('+', evening), ('/', divisor)]
        {
            let size = troop.rng.usize(1..=36 * scale.clamp(1, 100));
            let other = troop.constant(constant, size);
            let is_swapped = matches!(sign, '+' | '*') && troop.rng.bool();
            let [left, right] = if is_swapped { [&other, &chain] } else { [&chain, &other] };
            chain = troop.add(&format!("{left} {sign} {right}"));
        }
        values = values.map(|value| ((value + term) * factor - less + evening) / divisor);
    }
    let other = troop.constant(values[1], 200);
    troop.lines.push(format!("root: {chain} + {other}"));
    troop.rng.shuffle(&mut troop.lines);
    troop.lines.iter().join("\n")
}
