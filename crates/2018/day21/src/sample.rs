//! A program that hashes its last number a byte at a time, and divides by counting.

use advent_puzzle::Rng;

pub const MULTIPLIER: u64 = 65_899;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let basis = rng.u64(1 << 20..1 << 24);
    assemble(rng, basis, (1 << 24) - 1)
}

pub fn assemble(rng: &mut Rng, basis: u64, mask: u64) -> String {
    let mut registers = [1, 2, 3, 4, 5];
    rng.shuffle(&mut registers);
    let [ip, hash, bytes, low, flag] = registers;
    format!(
        "#ip {ip}\n\
         seti 5 0 {flag}\nmuli {flag} 3 {flag}\ngtri {flag} 14 {flag}\n\
         addr {ip} {flag} {ip}\nseti 0 0 {ip}\nseti 0 0 {hash}\n\
         bori {hash} 65536 {bytes}\nseti {basis} 0 {hash}\n\
         bani {bytes} 255 {low}\naddr {low} {hash} {hash}\nbani {hash} {mask} {hash}\n\
         muli {hash} {MULTIPLIER} {hash}\nbani {hash} {mask} {hash}\n\
         gtir 256 {bytes} {low}\naddr {ip} {low} {ip}\nseti 16 0 {ip}\nseti 27 0 {ip}\n\
         seti 0 0 {low}\naddi {low} 1 {flag}\nmuli {flag} 256 {flag}\ngtrr {flag} {bytes} {flag}\n\
         addr {ip} {flag} {ip}\naddi {ip} 1 {ip}\nseti 25 0 {ip}\n\
         addi {low} 1 {low}\nseti 17 0 {ip}\n\
         setr {low} 0 {bytes}\nseti 7 0 {ip}\n\
         eqrr {hash} 0 {low}\naddr {ip} {low} {ip}\nseti 5 0 {ip}"
    )
}
