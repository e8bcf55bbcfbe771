//! Layers of devices, each feeding the next, with a narrow layer every so often.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const LAYERS: usize = 32;
const NAMED: [(usize, &str); 5] =
    [(0, "svr"), (9, "fft"), (21, "dac"), (24, "you"), (LAYERS - 1, "out")];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (mut naming, letters) = (rng.fork(), if scale > 10 { 4 } else { 3 });
    let names =
        std::iter::repeat_with(|| (0..letters).map(|_| naming.lowercase()).collect::<String>());
    let mut names = names.unique().filter(|name| NAMED.iter().all(|it| it.1 != name));
    let width = |layer| match layer {
        _ if layer == 0 || layer == LAYERS - 1 => 1,
        _ if layer % 6 == 0 => 4,
        _ => 23 * scale,
    };
    let mut layers =
        (0..LAYERS).map(|it| names.by_ref().take(width(it)).collect_vec()).collect_vec();
    for (layer, name) in NAMED {
        name.clone_into(&mut layers[layer][0]);
    }
    let mut lines = Vec::new();
    for [layer, next] in layers.array_windows() {
        for (index, name) in layer.iter().enumerate() {
            // Between them, a layer's devices feed all of the next.
            let share = next.iter().skip(index).step_by(layer.len());
            let others = (0..rng.usize(1..3)).map(|_| &next[rng.usize(..next.len())]);
            lines.push(format!("{name}: {}", share.chain(others).unique().join(" ")));
        }
    }
    rng.shuffle(&mut lines);
    lines.join("\n") + "\n"
}

/// A row of devices, each feeding the next and perhaps some later ones.
pub fn small(rng: &mut Rng) -> String {
    let mut names = ["you", "dac", "fft", "elf", "ivy", "toy", "owl"][..rng.usize(3..=7)].to_vec();
    rng.shuffle(&mut names);
    names.insert(0, "svr");
    names.push("out");
    let line = |(index, [name, next]): (usize, &[&str; 2])| {
        let others = names[index + 2..].iter().filter(|_| rng.u8(..3) == 0);
        let mut fed = others.chain([next]).collect_vec();
        rng.shuffle(&mut fed);
        format!("{name}: {}", fed.iter().join(" "))
    };
    let mut lines = names.array_windows().enumerate().map(line).collect_vec();
    rng.shuffle(&mut lines);
    lines.join("\n")
}

/// Whether names have three letters, only `out` feeds nothing, and no cable is looped or doubled.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|rack| {
        let cables = rack.cables();
        let is_usual = |device| {
            cables.name(device).len() == 3
                && cables.edges(device).is_empty() == (cables.name(device) == "out")
                && cables.neighbours(device).all_unique()
        };
        NAMED.iter().all(|(_, name)| cables.node(name).is_some())
            && cables.nodes().all(is_usual)
            && cables.topological_order().is_ok()
    })
}
