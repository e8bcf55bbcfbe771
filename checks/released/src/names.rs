//! The names in the released docs' tables. If one goes, this file does not compile.
#![allow(unused_imports)]

use advent_algo::number::{chinese_remainder, gcd, lcm, mod_inverse, mod_pow};
use advent_algo::search::{a_star, all_cheapest, breadth_first, cheapest, spread};
use advent_algo::{
    BucketQueue, Graph, Names, Orbit, RangeSet, UnionFind, assign_uniquely, cheapest_tour, knot,
    ones,
};
use advent_automata::bit_grid::{BitGrid, BitRule, Table};
use advent_automata::cycle::{find, find_shifted, settle, skip, skip_shifted};
use advent_automata::plain::{step_grid, step_set};
use advent_automata::{Automaton, Cascade, HexWorld, Lattice, Rule, Space, Topology, World};
use advent_grid::hex::{Doubled, Flat, Hex, Pointy};
use advent_grid::{
    Bounds, Cuboid, Direction, Direction8, Grid, Point, Point3, PointN, Rotation, SparseGrid,
    Symmetry, read_letters,
};
use advent_kernels::{HugeTable, md5, simd, threads};
use advent_machines::{assembunny, duet, intcode, wrist};
use advent_puzzle::TextParam;
use advent_puzzle::prelude::{
    bail, blank_line, bool_grid, byte_grid, context, digit_grid, ensure, integers, lines, literal,
    newline, number, number_in, number_range, one_byte, paragraphs, reject, run_of, separated,
    word,
};
use advent_puzzle::show::Picture;
