//! Fields that each allow all but a narrow gap. A column has a number in the gap of every field
//! ranked after its own, so the columns fall to elimination one by one.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const NAMES: &str = "departure location,departure station,departure platform,departure track,\
    departure date,departure time,arrival location,arrival station,arrival platform,arrival track,\
    class,duration,price,route,row,seat,train,type,wagon,zone";
const FIELDS: usize = 20;
const VALID_TICKETS: usize = 190;
const INVALID_TICKETS: usize = 50;
/// Every field allows these numbers, apart from its gap.
const COMMON: Range<usize> = 50..950;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut starts = (60..930).step_by(30).collect_vec();
    rng.shuffle(&mut starts);
    let gaps = starts[..FIELDS].iter().map(|&start| start..start + rng.usize(5..25)).collect_vec();
    let [field_in_column, ranks] = [(); 2].map(|()| {
        let mut order = (0..FIELDS).collect_vec();
        rng.shuffle(&mut order);
        order
    });
    let outside_gaps =
        COMMON.filter(|number| !gaps.iter().any(|gap| gap.contains(number))).collect_vec();
    let ticket = |rng: &mut Rng, choices| [(); FIELDS].map(|()| outside_gaps[rng.usize(..choices)]);

    let mut nearby = (0..(VALID_TICKETS + INVALID_TICKETS) * scale)
        .map(|_| ticket(rng, outside_gaps.len()))
        .collect_vec();
    for (column, &own) in field_in_column.iter().enumerate() {
        for other in (0..FIELDS).filter(|&other| ranks[other] > ranks[own]) {
            nearby[other * 9 + column % 9][column] = rng.usize(gaps[other].clone());
        }
    }
    for invalid in &mut nearby[VALID_TICKETS * scale..] {
        invalid[rng.usize(..FIELDS)] =
            if rng.bool() { rng.usize(..25) } else { rng.usize(975..1000) };
    }
    rng.shuffle(&mut nearby);

    let mut rules = NAMES.split(',').zip(&gaps).map(|(name, gap)| {
        let (low, high) = (rng.usize(25..=COMMON.start), rng.usize(COMMON.end..975));
        format!("{name}: {low}-{} or {}-{high}", gap.start - 1, gap.end)
    });
    let rules = rules.join("\n");
    let ours = ticket(rng, 100).iter().join(",");
    let nearby = nearby.iter().map(|ticket| ticket.iter().join(",")).join("\n");
    format!("{rules}\n\nyour ticket:\n{ours}\n\nnearby tickets:\n{nearby}")
}

/// Four fields with gaps in the tens from 10 to 40, and a ticket for each gap but the first.
pub fn small(rng: &mut Rng) -> String {
    let names = ["departure date", "departure time", "row", "seat"];
    let [rank_of_field, rank_in_column] = [(); 2].map(|()| {
        let mut ranks = [1, 2, 3, 4];
        rng.shuffle(&mut ranks);
        ranks
    });
    let rule =
        |(name, rank): (&str, u8)| format!("{name}: 5-{} or {}-55", 10 * rank, 10 * rank + 4);
    let rules = names.into_iter().zip(rank_of_field).map(rule).join("\n");
    let mut ticket = |gap: u8| {
        rank_in_column.map(|rank| {
            if rank < gap { 10 * gap + rng.u8(1..=3) } else { 10 * rng.u8(0..=4) + rng.u8(5..=10) }
        })
    };
    let (ours, mut nearby) = (ticket(0), [2, 3, 4].map(&mut ticket).to_vec());
    for _ in 0..rng.u8(1..=2) {
        let mut invalid = [(); 4].map(|()| rng.u8(5..=55));
        invalid[rng.usize(..4)] = [0, 4, 56, 59][rng.usize(..4)];
        nearby.push(invalid);
    }
    rng.shuffle(&mut nearby);
    let nearby = nearby.iter().map(|ticket| ticket.iter().join(",")).join("\n");
    format!("{rules}\n\nyour ticket:\n{}\n\nnearby tickets:\n{nearby}", ours.iter().join(","))
}

/// Whether the nearby tickets alone leave one field one column, another two, and so on.
pub fn is_realistic(input: &str) -> bool {
    let Ok(mut notes) = parse(input) else { return false };
    let candidates = notes.candidates();
    let is_valid = |ticket: &&Vec<u32>| ticket.iter().all(|&number| notes.valid.contains(number));
    let Some(stand_in) = notes.nearby.iter().find(is_valid).cloned() else { return false };
    notes.ours = stand_in;
    candidates == notes.candidates()
        && candidates.iter().map(Vec::len).sorted().eq(1..=candidates.len())
}
