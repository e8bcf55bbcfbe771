//! No reply from the site makes one of its readers panic or hang.

#![no_main]

libfuzzer_sys::fuzz_target!(|reply: &str| advent_site::read_in_every_way(reply));
