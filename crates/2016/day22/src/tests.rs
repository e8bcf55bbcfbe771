use advent_algo::search::breadth_first;
use advent_grid::Grid;
use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

/// Nodes from their sizes and loads, row by row.
fn nodes(width: usize, disks: &[(u32, u32)]) -> Vec<Node> {
    let line = |(at, &(size, used))| sample::line(at % width, at / width, size, used);
    parse(&disks.iter().enumerate().map(line).join("\n")).unwrap()
}

/// Makes every move that the sizes allow, and knows nothing of holes or walls.
fn plainly(width: usize, disks: &[(u32, u32)]) -> Option<u64> {
    let sizes = Grid::from_cells(width, disks.iter().map(|disk| disk.0).collect()).unwrap();
    let index = |point: Point| point.y as usize * width + point.x as usize;
    let moves = |(data, loads): &(usize, Vec<u32>)| {
        let mut moves = Vec::new();
        for point in sizes.points() {
            for (from, (to, &size)) in sizes.neighbours4(point).map(|to| (index(point), to)) {
                let (mut after, to) = (loads.clone(), index(to));
                after[to] += std::mem::take(&mut after[from]);
                if loads[from] > 0 && after[to] <= size {
                    moves.push((if from == *data { to } else { *data }, after));
                }
            }
        }
        moves
    };
    let start = (width - 1, disks.iter().map(|disk| disk.1).collect());
    Some(breadth_first([start], moves, |state| state.0 == 0).unwrap()?.cost)
}

#[test]
fn walls_anywhere_agree_with_trying_every_move() {
    for_seeds(150, |rng| {
        let (width, height) = (rng.usize(2..7), rng.usize(2..5));
        let disk = |_| if rng.u8(..7) == 0 { (99, 98) } else { (9, 6) };
        let mut disks = (0..width * height).map(disk).collect_vec();
        disks[rng.usize(width..width * height)] = (9, 0);
        assert_eq!(part2(&nodes(width, &disks)).ok(), plainly(width, &disks), "{width} {disks:?}");
    });
}

#[test]
fn a_node_makes_no_pair_with_itself() {
    assert_eq!(part1(&nodes(2, &[(9, 2), (9, 7), (5, 0), (8, 8)])), 3);
}

#[test]
fn says_why_a_grid_is_no_sliding_puzzle() {
    let fault = |last| refusal(part2(&nodes(2, &[(9, 0), (10, 7), (9, 6), last])));
    assert_eq!(fault((9, 0)), "the search needs exactly one empty node");
    assert!(fault((6, 6)).starts_with("node-x1-y1 is too small"));
    assert!(fault((12, 6)).starts_with("node-x1-y1 could hold two loads"));
    assert!(fault((99, 93)).starts_with("node-x1-y1 could hold two loads"));
    assert!(fault((10, 10)).starts_with("node-x1-y1 has a load that fits only some"));
    assert_eq!(refusal(part2(&nodes(2, &[(9, 6); 3]))), "3 nodes do not make a grid of 2 by 2");
}

#[test]
fn the_columns_add_up() {
    let line = "/dev/grid/node-x0-y0 9T 5T 5T 55%";
    assert_eq!(refusal(parse(line)), "line 1, column 1: 5T used and 5T free do not make 9T");
}
