//! The same paths to a growing group, in flat arrays and with searches that stay short.
//!
//! Most components have four paths that do not even share a component, which a simpler search finds.
//! Only the others need paths that can be rerouted.
//!
//! Those paths are never cleared. They now start and end within the group, so they cross any cut
//! as often one way as the other, and take nothing from what it can carry.

use std::array;
use std::hint::select_unpredictable;

use advent_puzzle::Result;

use crate::{CUT, Network, wire_budget};

/// The mark of a component in the group.
const JOINED: u32 = u32::MAX;

/// One direction of a wire.
#[derive(Clone, Copy, Default)]
struct Arc {
    to: u32,
    reverse: u32,
    /// How many more paths it can take: 2 if one runs the other way.
    room: u8,
}

/// A component that a search has reached, the arc that led there, and the visit before.
#[derive(Clone, Copy, Default)]
struct Visit {
    component: u32,
    arc: u32,
    parent: u32,
}

struct Flow {
    /// Where each component's arcs begin.
    firsts: Vec<usize>,
    arcs: Vec<Arc>,
    /// Four neighbours of each component, made up with itself if it has too few.
    nearby: Vec<[u32; CUT + 1]>,
    /// The last search to reach each component.
    marks: Vec<u32>,
    searches: u32,
    visits: Vec<Visit>,
    queue: Vec<u32>,
    /// How many components the last failed search reached.
    reached: usize,
    wires_seen: u64,
}

impl Flow {
    fn new(network: &Network) -> Self {
        let mut firsts = vec![0; network.components + 1];
        network.wires.iter().flatten().for_each(|&end| firsts[end] += 1);
        (1..firsts.len()).for_each(|end| firsts[end] += firsts[end - 1]);
        let mut arcs = vec![Arc::default(); 2 * network.wires.len()];
        for &[one, other] in &network.wires {
            let [out, back] = [one, other].map(|end| {
                firsts[end] -= 1;
                firsts[end]
            });
            arcs[out] = Arc { to: other as u32, reverse: back as u32, room: 1 };
            arcs[back] = Arc { to: one as u32, reverse: out as u32, room: 1 };
        }
        let nearby = |component: usize| {
            let arcs = &arcs[firsts[component]..firsts[component + 1]];
            array::from_fn(|index| arcs.get(index).map_or(component as u32, |arc| arc.to))
        };
        Self {
            nearby: (0..network.components).map(nearby).collect(),
            queue: vec![0; network.components + 1],
            firsts,
            arcs,
            marks: vec![0; network.components],
            searches: 0,
            visits: vec![Visit::default(); network.components + 1],
            reached: 0,
            wires_seen: 0,
        }
    }

    /// Whether searches from four neighbours each reach the group, keeping out of each other's way.
    fn has_four_separate_paths(&mut self, start: usize) -> bool {
        self.searches += 1;
        let (marks, queue, search) = (&mut self.marks[..], &mut self.queue[..], self.searches);
        marks[start] = search;
        let mut outside = 0;
        for neighbour in self.nearby[start] {
            let mark = &mut marks[neighbour as usize];
            if *mark == search {
                return false;
            }
            queue[outside] = neighbour;
            outside += usize::from(*mark != JOINED);
            *mark = search.max(*mark);
        }
        (0..outside).all(|first| {
            let (mut component, mut next, mut reached) = (queue[first], outside, outside);
            loop {
                let mut highest = 0;
                for neighbour in self.nearby[component as usize] {
                    let mark = &mut marks[neighbour as usize];
                    queue[reached] = neighbour;
                    reached = reached.wrapping_add((*mark < search).into());
                    *mark = search.max(*mark);
                    highest = highest.max(*mark);
                }
                self.wires_seen += CUT as u64 + 1;
                if highest == JOINED || next == reached {
                    return highest == JOINED;
                }
                (component, next) = (queue[next], next + 1);
            }
        })
    }

    fn lay_path(&mut self, start: usize) -> bool {
        self.searches += 1;
        self.marks[start] = self.searches;
        self.visits[0] = Visit { component: start as u32, ..Visit::default() };
        let (mut parent, mut reached, search) = (0, 1, self.searches);
        while parent < reached {
            let component = self.visits[parent].component as usize;
            let arcs = self.firsts[component]..self.firsts[component + 1];
            self.wires_seen += arcs.len() as u64;
            for (arc, &Arc { to, room, .. }) in arcs.clone().zip(&self.arcs[arcs]) {
                let visit = Visit { component: to, arc: arc as u32, parent: parent as u32 };
                let mark = &mut self.marks[to as usize];
                // A full arc counts as leading somewhere seen. Which it is cannot be predicted.
                let seen = select_unpredictable(room > 0, *mark, search);
                if seen == JOINED {
                    self.fill(visit);
                    return true;
                }
                *mark = select_unpredictable(room > 0, search, *mark);
                self.visits[reached] = visit;
                reached += usize::from(seen < search);
            }
            parent += 1;
        }
        self.reached = reached;
        false
    }

    fn fill(&mut self, mut visit: Visit) {
        loop {
            let reverse = self.arcs[visit.arc as usize].reverse;
            self.arcs[visit.arc as usize].room -= 1;
            self.arcs[reverse as usize].room += 1;
            if visit.parent == 0 {
                return;
            }
            visit = self.visits[visit.parent as usize];
        }
    }

    /// After a search has failed: how many components it reached, and how many can reach the group.
    fn sides(&self) -> (usize, usize) {
        let mut is_near: Vec<_> = self.marks.iter().map(|&mark| mark == JOINED).collect();
        let mut stack: Vec<_> =
            (0..is_near.len()).filter(|&component| is_near[component]).collect();
        while let Some(component) = stack.pop() {
            for &Arc { to, room, .. } in
                &self.arcs[self.firsts[component]..self.firsts[component + 1]]
            {
                if room < 2 && !std::mem::replace(&mut is_near[to as usize], true) {
                    stack.push(to as usize);
                }
            }
        }
        (self.reached, is_near.into_iter().filter(|&is_near| is_near).count())
    }
}

pub fn product_of_sides(network: &Network) -> Result<u64> {
    let (mut flow, mut budget) = (Flow::new(network), wire_budget());
    network.product_of_sides(|component| {
        flow.marks[component - 1] = JOINED;
        let paths = if flow.has_four_separate_paths(component) {
            CUT + 1
        } else {
            (0..=CUT).take_while(|_| flow.lay_path(component)).count()
        };
        budget.spend(std::mem::take(&mut flow.wires_seen))?;
        Ok((paths, (paths == CUT).then(|| flow.sides())))
    })
}
