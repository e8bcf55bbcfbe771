//! A sorting network of bots, in which chips 17 and 61 meet exactly once.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Place, parse};

const WANTED: [usize; 2] = [17, 61];

fn network(rng: &mut Rng, width: usize) -> Option<Vec<String>> {
    let mut chips = rng
        .choose_multiple((2..4 * width.max(20)).filter(|chip| !WANTED.contains(chip)), width - 2);
    chips.extend(WANTED);
    rng.shuffle(&mut chips);
    let mut bots = (0..width * (width - 1) / 2).collect_vec();
    rng.shuffle(&mut bots);

    // Each wire's last line so far, which lacks the place where the wire goes next.
    let mut lines = chips.iter().map(|chip| format!("value {chip} goes to <{chip}>")).collect_vec();
    let mut ends = (0..width).map(|wire| (wire, format!("<{}>", chips[wire]))).collect_vec();
    let mut meetings = 0;
    for (wire, bot) in (1..width).flat_map(|last| (0..last).rev()).zip(bots) {
        chips[wire..][..2].sort_unstable();
        meetings += usize::from(chips[wire..][..2] == WANTED);
        for (end, gap) in ends[wire..].iter_mut().zip(["<low>", "<high>"]) {
            lines[end.0] = lines[end.0].replace(&end.1, &format!("bot {bot}"));
            *end = (lines.len(), gap.into());
        }
        lines.push(format!("bot {bot} gives low to <low> and high to <high>"));
    }
    rng.shuffle(&mut ends);
    for (bin, (line, gap)) in ends.into_iter().enumerate() {
        lines[line] = lines[line].replace(&gap, &format!("output {bin}"));
    }
    (meetings == 1).then_some(lines)
}

fn factory(rng: &mut Rng, width: usize) -> String {
    loop {
        if let Some(mut lines) = network(rng, width) {
            rng.shuffle(&mut lines);
            return lines.join("\n");
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    factory(rng, (21 * 21 * scale).isqrt())
}

pub fn small(rng: &mut Rng) -> String {
    let width = rng.usize(3..=4);
    factory(rng, width)
}

/// Whether the chips all differ, and every bot has a rule and is sent exactly two of them.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|factory| {
        let starts = factory.chips.iter().map(|(place, _)| place);
        let bots = starts.chain(factory.rules.values().flatten()).filter_map(|place| match place {
            Place::Bot(bot) => Some(bot),
            Place::Output(_) => None,
        });
        factory.chips.iter().map(|(_, chip)| chip).all_unique()
            && bots.sorted().eq(factory.rules.keys().sorted().flat_map(|bot| [bot, bot]))
    })
}
