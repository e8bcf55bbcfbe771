//! Colours in a random order, each holding only earlier ones, so that there is no cycle.

use advent_puzzle::Rng;

use crate::{OUR_COLOUR, parse, part1, part2};

// Some solvers know a colour by its first letters, so these are the words of real inputs.
const SHADES: &str = "bright clear dark dim dotted drab dull faded light mirrored muted pale plaid \
    posh shiny striped vibrant wavy";
const HUES: &str = "aqua beige black blue bronze brown chartreuse coral crimson cyan fuchsia gold \
    gray green indigo lavender lime magenta maroon olive orange plum purple red salmon silver tan \
    teal tomato turquoise violet white yellow";
const EMPTY_BAGS: usize = 10;

fn rule<'a>(rng: &mut Rng, outer: &str, inner: impl Iterator<Item = &'a str>) -> String {
    let bags = |colour| match rng.u8(1..=5) {
        1 => format!("1 {colour} bag"),
        count => format!("{count} {colour} bags"),
    };
    let contents: Vec<_> = inner.map(bags).collect();
    let contents = if contents.is_empty() { "no other bags".into() } else { contents.join(", ") };
    format!("{outer} bags contain {contents}.")
}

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
            let inner = inner.into_iter().rev().take(4).map(|colour| colours[colour].as_str());
            rule(rng, &colours[outer], inner)
        })
        .collect();
    rng.shuffle(&mut rules);
    rules.join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    let mut colours = vec!["dim red", "dim tan", "pale gold", "shiny red"];
    rng.shuffle(&mut colours);
    colours.truncate(rng.usize(2..=4));
    colours.insert(rng.usize(1..colours.len()), OUR_COLOUR);
    loop {
        let mut rules = Vec::new();
        for (place, outer) in colours.iter().enumerate() {
            let kinds = rng.usize(1..=2).min(place);
            let inner = rng.choose_multiple(colours[..place].iter().copied(), kinds);
            rules.push(rule(rng, outer, inner.into_iter()));
        }
        rng.shuffle(&mut rules);
        let input = rules.join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether the words are the usual ones, counts have one digit and the right plural, and a shiny
/// gold bag both holds others and is held.
pub fn is_realistic(input: &str) -> bool {
    let is_colour = |shade: &str, hue: &str| {
        SHADES.split(' ').any(|it| it == shade) && HUES.split(' ').any(|it| it == hue)
    };
    let is_usual = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        is_colour(words[0], words[1])
            && words[4..].as_chunks::<4>().0.iter().all(|&[count, _, _, bags]| {
                count.len() == 1 && (count == "1") != bags.starts_with("bags")
            })
    };
    let is_linked = |rules| {
        part1(&rules).is_ok_and(|around| around > 0) && part2(&rules).is_ok_and(|inside| inside > 0)
    };
    parse(input).is_ok_and(is_linked) && input.trim_end().lines().all(is_usual)
}
