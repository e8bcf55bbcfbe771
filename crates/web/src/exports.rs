//! The module's interface: two functions out and three in, which pass bytes in its memory.
//!
//! The page asks for `room`, writes a request there, and calls `respond`. That calls `reply`, or
//! `panicked` and then traps, after which the page throws the instance away.

// Naming an import or an export is `unsafe`. No pointer is read on this side.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::Duration;

use crate::Engine;

// SAFETY: `page/src/engine/module.ts` supplies these, with these types. They only read memory.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn micros() -> f64;
    safe fn reply(json: *const u8, json_length: usize, pixels: *const u8, pixels_length: usize);
    safe fn panicked(message: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::new(start());
}

fn start() -> Engine {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        panicked(message.as_ptr(), message.len());
    }));
    Engine::new(advent::DAYS, || Duration::from_nanos((micros() * 1e3) as u64))
}

/// Where to write a request of `length` bytes.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Carries out the request that was written.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn respond() {
    let crate::Reply { json, pixels } = ENGINE.with_borrow_mut(|it| it.respond(&REQUEST.take()));
    reply(json.as_ptr(), json.len(), pixels.as_ptr(), pixels.len());
}
