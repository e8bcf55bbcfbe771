//! A whole game, on a screen whose size varies.
//!
//! The spans that the ball crosses have no common factor, so between blocks it passes every second
//! cell, and the game always ends.

use advent_algo::number::gcd;
use advent_grid::Grid;
use advent_machines::intcode::assembler::{assemble, data};
use advent_puzzle::Rng;

/// The first opcode adds 2 and 3, and multiplies them once there are coins in it.
const GAME: &str = "
    add [two] [three] $coins
    paint: call find; out $x; out $y; out $tile
        inc $x; jlt $x [width] paint; mov 0 $x; inc $y; jlt $y [height] paint
    jeq $coins 5 end
    add [height] -2 $floor; out -1; out 0; out 0

    turn: in $tilt; jz $tilt bounce
        add [paddle] $tilt $x; mov $floor $y; call find; jnz $tile bounce
        mov 3 $tile; call draw; mov [paddle] $old; mov $x [paddle]
        mov $old $x; mov 0 $tile; call draw
    bounce: add [ballx] [dx] $x; mov [bally] $y; call hit; jz $tile upright
        mul [dx] -1 [dx]; jmp bounce
    upright: mov [ballx] $x; add [bally] [dy] $y; call hit; jz $tile slant
        mul [dy] -1 [dy]; jmp bounce
    slant: add [ballx] [dx] $x; call hit; jz $tile fly
        mul [dx] -1 [dx]; mul [dy] -1 [dy]; jmp bounce
    fly: mov [ballx] $x; mov [bally] $y; call draw
        add $x [dx] $x; add $y [dy] $y; mov $x [ballx]; mov $y [bally]; mov 4 $tile; call draw
        jz [blocks] end; jlt $y $floor turn
    end: halt

    find: mul $y [width] $cell; add $cell $x $cell; load screen $cell $tile; ret find
    draw: mul $y [width] $cell; add $cell $x $cell; store $tile screen $cell
        out $x; out $y; out $tile; ret draw
    hit: call find; jne $tile 2 kept
        mov 0 $tile; call draw; mov 2 $tile; add [blocks] -1 [blocks]
        load points $cell $worth; add $score $worth $score; out -1; out 0; out $score
    kept: ret hit
    two: data 2; three: data 3; dx: data 1; dy: data 1";

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (mut width, height) = (rng.i64(35..=45), rng.i64(20..=26));
    while gcd(width - 3, height - 4) != 1 {
        width += 1;
    }
    let (paddle, ball) = (width / 2, (width / 2 - 2, height - 5));
    let screen = Grid::from_fn(width as usize, height as usize, |at| match (at.x, at.y) {
        (x, y) if x == 0 || y == 0 || x == width - 1 => 1,
        place if place == (paddle, height - 2) => 3,
        place if place == ball => 4,
        (x, y) if (2..width - 2).contains(&x) && (2..height - 6).contains(&y) => 2 * rng.u8(..2),
        _ => 0,
    });
    let source = format!(
        "{GAME}; width: data {width}; height: data {height}; paddle: data {paddle}
         ballx: data {}; bally: data {}; blocks: data {}; screen: {}; points: {}",
        ball.0,
        ball.1,
        screen.find_all(|&tile| tile == 2).count(),
        data(screen.cells()),
        data(screen.points().map(|_| rng.u8(1..99))),
    );
    assemble(&source).expect("the source is sound")
}
