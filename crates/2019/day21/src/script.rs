//! Springscript, and what a script does on a hull.

use std::fmt;

const REGISTERS: &[u8; 11] = b"ABCDEFGHITJ";
pub const A: u8 = 0;
pub const B: u8 = 1;
pub const C: u8 = 2;
pub const D: u8 = 3;
pub const H: u8 = 7;
pub const T: u8 = 9;
pub const J: u8 = 10;
const JUMP: u32 = 4;
const LONGEST_HULL: usize = 48;

#[derive(Clone, Copy)]
pub enum Gate {
    And,
    Or,
    Not,
}

/// A gate, the register that it reads, and the register that it writes.
pub type Instruction = (Gate, u8, u8);

#[derive(Clone)]
pub struct Script(pub Vec<Instruction>);

/// A bit for each hole, with the droid's tile in the lowest.
#[derive(Clone, Copy)]
pub struct Hull(pub u64);

impl Hull {
    pub fn read(row: &str) -> Option<Self> {
        let is_hull = row.len() <= LONGEST_HULL && row.bytes().all(|tile| b"#.".contains(&tile));
        is_hull.then(|| Self(row.match_indices('.').map(|(place, _)| 1 << place).sum()))
    }
}

impl Script {
    fn jumps(&self, Hull(holes): Hull) -> bool {
        let mut registers = !(holes >> 1) & ((1 << T) - 1);
        for &(gate, from, to) in &self.0 {
            let (read, old) = (registers >> from & 1, registers >> to & 1);
            let new = match gate {
                Gate::And => read & old,
                Gate::Or => read | old,
                Gate::Not => read ^ 1,
            };
            registers ^= (old ^ new) << to;
        }
        registers >> J == 1
    }

    pub fn crosses(&self, Hull(mut holes): Hull) -> bool {
        while holes != 0 && holes & 1 == 0 {
            holes >>= if self.jumps(Hull(holes)) { JUMP } else { 1 };
        }
        holes == 0
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |register| char::from(REGISTERS[usize::from(register)]);
        self.0.iter().try_for_each(|&(gate, from, to)| {
            writeln!(f, "{} {} {}", ["AND", "OR", "NOT"][gate as usize], name(from), name(to))
        })
    }
}
