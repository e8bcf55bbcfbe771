//! Colours in a random order, each holding only earlier ones, so that there is no cycle.

use advent_puzzle::Rng;

use crate::OUR_COLOUR;

// Some solvers know a colour by its first letters, so these are the words of real inputs.
const SHADES: &str = "bright clear dark dim dotted drab dull faded light mirrored muted pale plaid \
    posh shiny striped vibrant wavy";
const HUES: &str = "aqua beige black blue bronze brown chartreuse coral crimson cyan fuchsia gold \
    gray green indigo lavender lime magenta maroon olive orange plum purple red salmon silver tan \
    teal tomato turquoise violet white yellow";
const EMPTY_BAGS: usize = 10;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut colours = Vec::new();
    for copy in 0..scale {
        let prefix: String = [copy % 26, copy / 26]
            .iter()
            .filter(|_| copy > 0)
            .map(|&n| char::from(b'a' + n as u8))
            .collect();
        for shade in SHADES.split(' ') {
            colours.extend(HUES.split(' ').map(|hue| format!("{prefix}{shade} {hue}")));
        }
    }
    colours.retain(|colour| colour != OUR_COLOUR);
    rng.shuffle(&mut colours);
    // An early place keeps the count of part 2 to a real size.
    let ours = rng.usize(50..80);
    colours.insert(ours, OUR_COLOUR.into());

    let mut rules: Vec<_> = (0..colours.len())
        .map(|outer| {
            let kinds = if outer < EMPTY_BAGS { 0 } else { rng.usize(1..=4) };
            let mut inner: Vec<_> = (0..kinds).map(|_| rng.usize(..outer)).collect();
            inner.extend((outer == ours + 1).then_some(ours));
            inner.extend((ours - 4..ours).filter(|_| outer == ours));
            inner.sort_unstable();
            inner.dedup();
            let mut bags = |colour: usize| match rng.u8(1..=5) {
                1 => format!("1 {} bag", colours[colour]),
                count => format!("{count} {} bags", colours[colour]),
            };
            let contents: Vec<_> = inner.into_iter().rev().take(4).map(&mut bags).collect();
            let contents = if kinds == 0 { "no other bags".into() } else { contents.join(", ") };
            format!("{} bags contain {contents}.", colours[outer])
        })
        .collect();
    rng.shuffle(&mut rules);
    rules.join("\n")
}
