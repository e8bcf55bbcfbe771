//! A program that finds a factorial and adds a product. The factorial's loop toggles every other
//! line of what follows, from the last to the first, which mends it and opens the way out.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (x, y) = (rng.u8(70..100), rng.u8(70..100));
    [
        "cpy a b",
        "dec b\ncpy a d\ncpy 0 a",
        "cpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5",
        "cpy b c\ncpy b d\ninc c\ndec d\njnz d -2\ntgl c",
        "jnz 0 0\njnz 1 -16",
        &format!("cpy {x} d\njnz {y} c\ndec c\ndec a\njnz c -2\ninc d\njnz d -5"),
    ]
    .join("\n")
}
