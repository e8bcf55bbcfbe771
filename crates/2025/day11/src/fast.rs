//! Every device's paths in one pass back from `out`, in topological order and with no recursion.
//!
//! No path repeats a device, so it is enough to count paths by how many of the two stops they pass.

use advent_algo::Names;

use crate::{Device, STOPS};

/// The paths to `out` that pass none, one and both of the stops. They stick at `u128::MAX`.
type Paths = [u128; 3];

pub struct Counts {
    /// Each start's paths, or `None` if it is missing or they can run into a loop.
    from_you: Option<Paths>,
    from_server: Option<Paths>,
}

impl Counts {
    pub fn new(devices: &[Device]) -> Self {
        let mut names = Names::with_capacity(devices.len() + 1);
        for device in devices {
            names.intern(device.name);
        }
        let mut cables = Vec::new();
        for (from, device) in (0..).zip(devices) {
            cables.extend(device.outputs.iter().map(|&name| (names.intern(name) as u32, from)));
        }
        cables.sort_unstable_by_key(|&(to, _)| to);
        let stops = STOPS.map(|name| names.get(&name));
        let paths = names.get(&"out").map(|out| count_paths(&cables, names.len(), out, stops));
        let from = |name: &str| paths.as_ref()?[names.get(&name)?];
        Self { from_you: from("you"), from_server: from("svr").filter(|_| !stops.contains(&None)) }
    }

    /// Part 1, unless there is something to refuse.
    pub fn part1(&self) -> Option<u128> {
        Some(self.from_you?.into_iter().fold(0, u128::saturating_add)).filter(|&it| it < u128::MAX)
    }

    /// Part 2, unless there is something to refuse.
    pub fn part2(&self) -> Option<u128> {
        Some(self.from_server?[2]).filter(|&it| it < u128::MAX)
    }
}

/// `cables` has each cable's end and start, in order.
fn count_paths(
    cables: &[(u32, u32)],
    devices: usize,
    out: usize,
    stops: [Option<usize>; 2],
) -> Vec<Option<Paths>> {
    let mut first_cable = vec![0; devices + 1];
    for &(to, _) in cables {
        first_cable[to as usize + 1] += 1;
    }
    (0..devices).for_each(|device| first_cable[device + 1] += first_cable[device]);
    let feeders = |device: usize| {
        let cables = &cables[first_cable[device]..first_cable[device + 1]];
        cables.iter().map(|&(_, from)| from as usize).filter(|&from| from != out)
    };
    // Only the cables that lead on to `out` are waited for.
    let (mut waiting, mut ready) = (vec![0; devices], vec![out]);
    while let Some(device) = ready.pop() {
        for feeder in feeders(device) {
            ready.extend((waiting[feeder] == 0).then_some(feeder));
            waiting[feeder] += 1;
        }
    }
    let mut paths = vec![[0; 3]; devices];
    paths[out][0] = 1;
    ready.push(out);
    while let Some(device) = ready.pop() {
        if stops.contains(&Some(device)) {
            paths[device].rotate_right(1);
        }
        for feeder in feeders(device) {
            paths[feeder] =
                [0, 1, 2].map(|it| u128::saturating_add(paths[feeder][it], paths[device][it]));
            waiting[feeder] -= 1;
            ready.extend((waiting[feeder] == 0).then_some(feeder));
        }
    }
    paths.into_iter().zip(waiting).map(|(paths, waiting)| (waiting == 0).then_some(paths)).collect()
}
