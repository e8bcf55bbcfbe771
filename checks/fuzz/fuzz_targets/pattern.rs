//! Any text is refused, or is a pattern that runs and that survives being written as RLE.

#![no_main]

use advent_automata::pattern;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut world) = pattern::read(text, None) else { return };
    if world.population() < 100_000 && world.advance(6).is_ok() {
        let copy = pattern::read(&pattern::to_rle(&world).to_string(), None);
        assert_eq!(copy.map(|copy| copy.population()).ok(), Some(world.population()));
    }
});
