//! A scaffold laid along a route of three functions, and a robot that follows whatever it is told.

use std::collections::HashSet;

use advent_grid::{Bounds, Direction, Grid, Point};
use advent_machines::intcode::assembler::{assemble, data, text};
use advent_puzzle::Rng;

/// The first opcode adds 2 and 3, and multiplies them once the robot is awake. Each line of input
/// is kept in 32 cells. The robot reports dust only if it visits every tile and never falls.
const ROBOT: &str = "
    add [two] [three] $state; print view; jeq $state 5 end
    ask: print prompt; mul $line 32 $at
    read: in $c; store $c lines $at; inc $at; jne $c 10 read
        mul $line 32 $most; add $most 21 $most; jlt $most $at end
        inc $line; jlt $line 5 ask
    out 10
    main: load lines $call $at; add $at -64 $at; mul $at 32 $at
    order: load lines $at $c; inc $at
        jeq $c 76 left; jeq $c 82 right; jlt $c 48 walk
        mul $steps 10 $steps; add $steps $c $steps; add $steps -48 $steps; jmp order
    left: add [heading] 2 [heading]
    right: inc [heading]; jlt [heading] 4 order; add [heading] -4 [heading]; jmp order
    walk: jz $steps walked; add $steps -1 $steps
        load strides [heading] $stride; add [place] $stride [place]
        jlt [place] 0 end; load view [place] $tile; jeq $tile 46 end; jlt $tile 35 end
        jne $tile 35 walk; store 111 view [place]; add [unvisited] -1 [unvisited]
        add $dust [place] $dust; add $dust 128 $dust; jmp walk
    walked: jne $c 10 order
        inc $call; load lines $call $c; inc $call; jne $c 10 main
    print view; jnz [unvisited] end; out $dust
    end: halt
    two: data 2; three: data 3; lines: zeros 192";

/// A program whose camera shows `view`.
pub fn robot(view: &Grid<u8>) -> String {
    let is_robot = |tile: &u8| Direction::from_arrow(*tile).is_some();
    let (start, row) = (view.find(is_robot).unwrap_or_default(), view.width() as i64 + 1);
    let source = format!(
        "{ROBOT}; place: data {}; heading: data {}; unvisited: data {}
         strides: data -{row} 1 {row} -1; prompt: {}; view: {}",
        start.y * row + start.x,
        b"^>v<".iter().position(|&arrow| arrow == view[start]).unwrap_or(0),
        view.find_all(|&tile| tile == b'#').count(),
        text("Line?\n"),
        data(view.text().bytes().chain(*b"\n\n\0")),
    );
    assemble(&source).expect("the source is sound")
}

/// The tiles of a random route, if it meets itself only in clean crossings, and does so often.
fn scaffold(rng: &mut Rng) -> Option<HashSet<Point>> {
    let functions = [(); 3].map(|()| {
        let legs = 0..rng.usize(3..=4);
        legs.map(|_| (if rng.bool() { 1 } else { -1 }, 2 * rng.i64(2..=6))).collect::<Vec<_>>()
    });
    let mut calls = [0, 0, 0, 1, 1, 1, 2, 2, 2, rng.usize(..3)];
    rng.shuffle(&mut calls);
    let (mut place, mut heading, mut crossings) = (Point::ORIGIN, Direction::Up, 0);
    let (mut tiles, mut corners) = (HashSet::from([place]), vec![place]);
    for &(turn, length) in calls.iter().flat_map(|&call| &functions[call]) {
        heading = heading.turn(turn);
        for step in 1..=length {
            place += heading.step();
            if !tiles.insert(place) {
                if step == length || step % 2 == 1 || corners.contains(&place) {
                    return None;
                }
                crossings += 1;
            }
        }
        corners.push(place);
    }
    let bounds = Bounds::around(corners)?;
    let fits = functions.iter().all(|legs| legs.iter().filter(|leg| leg.1 > 9).count() < 4);
    (fits && crossings >= 4 && bounds.width() <= 85 && bounds.height() <= 61).then_some(tiles)
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let tiles = std::iter::repeat_with(|| scaffold(rng)).flatten().next().unwrap_or_default();
    let bounds = Bounds::around(tiles.iter().copied()).expect("a scaffold has tiles");
    let tile = |at| if tiles.contains(&(at + bounds.min)) { b'#' } else { b'.' };
    let mut view = Grid::from_fn(bounds.width() as usize, bounds.height() as usize, tile);
    view[Point::ORIGIN - bounds.min] = b'^';
    robot(&view)
}
