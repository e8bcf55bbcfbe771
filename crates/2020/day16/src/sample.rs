//! Fields that each allow all but a narrow gap. A column has a number in the gap of every field
//! ranked after its own, so the columns fall to elimination one by one.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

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
