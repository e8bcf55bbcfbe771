//! A program that makes a number, far larger if register 0 is set, and adds up its divisors.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let (small, extra) = (rng.u64(850..1050), rng.u64(10_000_000..11_000_000));
    assemble(rng, small, extra)
}

/// The number is `small`, or `small + extra` in part 2.
pub fn assemble(rng: &mut Rng, small: u64, extra: u64) -> String {
    let mut registers = [1, 2, 3, 4, 5];
    rng.shuffle(&mut registers);
    let [ip, target, flag, outer, inner] = registers;
    let (tens, units, thousands, rest) = (small / 10, small % 10, extra / 1000, extra % 1000);
    format!(
        "#ip {ip}\nseti 16 0 {ip}\n\
         seti 1 0 {outer}\nseti 1 0 {inner}\n\
         mulr {inner} {outer} {flag}\neqrr {target} {flag} {flag}\n\
         addr {ip} {flag} {ip}\naddi {ip} 1 {ip}\naddr 0 {outer} 0\n\
         addi {inner} 1 {inner}\ngtrr {inner} {target} {flag}\n\
         addr {ip} {flag} {ip}\nseti 2 0 {ip}\n\
         addi {outer} 1 {outer}\ngtrr {outer} {target} {flag}\n\
         addr {ip} {flag} {ip}\nseti 1 0 {ip}\n\
         seti 99 0 {ip}\n\
         seti {tens} 0 {target}\nmuli {target} 10 {target}\naddi {target} {units} {target}\n\
         seti {thousands} 0 {flag}\nmuli {flag} 1000 {flag}\naddi {flag} {rest} {flag}\n\
         mulr {flag} 0 {flag}\naddr {target} {flag} {target}\nseti 0 0 0\nseti 0 0 {ip}"
    )
}
