//! On red, an ant whose turns depend on what it saw lately. On green, a list of moves that paints
//! eight letters.

use advent_grid::{Bounds, Direction, Point, draw_letters};
use advent_machines::intcode::assembler::{assemble, data};
use advent_puzzle::Rng;

const LETTERS: &[u8] = b"ABCEFGHJKLPRUZ";

/// A colour and a turn for each move of a stroll that visits every dot.
fn strokes(rng: &mut Rng, dots: &[Point]) -> Vec<u8> {
    let (mut place, mut heading, mut strokes) = (Point::new(-1, 0), Direction::Up, Vec::new());
    let hull = Bounds { min: place, max: Point::new(41, 5) };
    // As in real inputs, the last stroke is red.
    for &dot in dots.iter().chain([&hull.max]) {
        let mut is_painted = false;
        while !is_painted {
            is_painted = place == dot;
            let distance = |turn| (place + heading.turn(turn).step()).manhattan(dot);
            let is_aimless = distance(1) == distance(-1) || rng.u8(..8) == 0;
            let likes_right = if is_aimless { rng.bool() } else { distance(1) < distance(-1) };
            let may_go = |turn| hull.contains(place + heading.turn(turn).step());
            let turns_right = may_go(1) && (likes_right || !may_go(-1));
            strokes.extend([dots.contains(&place), turns_right].map(u8::from));
            heading = heading.turn(if turns_right { 1 } else { -1 });
            place += heading.step();
        }
    }
    strokes
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let word: String = (0..8).map(|_| char::from(LETTERS[rng.usize(..LETTERS.len())])).collect();
    let strokes = strokes(rng, &draw_letters(&word).expect("the font has these"));
    let source = format!(
        "in $seen; jnz $seen letters
         ant: eq $seen 0 $paint; out $paint
             load memory $i $old; store $seen memory $i; eq $old $seen $turn; out $turn
             inc $i; jlt $i 10 onward; mov 0 $i
         onward: in $seen; inc $moves; jlt $moves {moves} ant; halt
         letters: base strokes
         stroke: out @0; out @1; base 2; jlt @0 0 end; in $seen; jmp stroke
         end: halt
         memory: {memory}
         strokes: {strokes} -1",
        moves = rng.usize(9000..9900) * scale,
        memory = data((0..10).map(|_| rng.u8(..2))),
        strokes = data(strokes),
    );
    assemble(&source).expect("the source is sound")
}
