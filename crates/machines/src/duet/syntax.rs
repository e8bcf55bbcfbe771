//! Instructions, and how they are written.

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;

/// One of the registers `a` to `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register(pub(super) u8);

impl Register {
    /// The register with this letter.
    ///
    /// # Panics
    /// If it is not a lower-case ASCII letter.
    pub const fn named(letter: char) -> Self {
        assert!(letter.is_ascii_lowercase(), "registers are named `a` to `z`");
        Self(letter as u8 - b'a')
    }
}

/// What an instruction reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// The value in a register.
    Register(Register),
    /// A fixed value.
    Number(i64),
}

/// What an instruction does with its operands `x` and `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opcode {
    /// `x = y`
    Set,
    /// `x += y`
    Add,
    /// `x -= y`
    Sub,
    /// `x *= y`
    Mul,
    /// `x` becomes its remainder on division by `y`.
    Mod,
    /// Jumps by `y` if `x` is greater than zero.
    Jgz,
    /// Jumps by `y` if `x` is not zero.
    Jnz,
    /// Sends `x`.
    Snd,
    /// Recovers a sound if `x` is not zero, or receives into `x`.
    Rcv,
}

impl Opcode {
    fn name(self) -> &'static str {
        ["set", "add", "sub", "mul", "mod", "jgz", "jnz", "snd", "rcv"][self as usize]
    }
}

/// A line of a program. Only [`parse`] makes one, so the machine writes only to registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub(super) opcode: Opcode,
    pub(super) x: Operand,
    pub(super) y: Operand,
}

impl Instruction {
    /// What it does.
    pub fn opcode(&self) -> Opcode {
        self.opcode
    }

    /// `x` and `y`. For `snd` and `rcv`, which have no `y`, that is the number 0.
    pub fn operands(&self) -> [Operand; 2] {
        [self.x, self.y]
    }
}

fn register(input: &str) -> Parsed<'_, Operand> {
    let named = |letter: u8| letter.is_ascii_lowercase().then(|| Register(letter - b'a'));
    one_byte("a register", named).map(Operand::Register).parse(input)
}

fn operand(input: &str) -> Parsed<'_, Operand> {
    context("a register or a number", alt((register, number.map(Operand::Number)))).parse(input)
}

fn instruction<'a>(input: &'a str, known: &[Opcode]) -> Parsed<'a, Instruction> {
    let (rest, name) = context("an instruction", word).parse(input)?;
    let Some(&opcode) = known.iter().find(|opcode| opcode.name() == name) else {
        let names: Vec<_> = known.iter().map(|opcode| opcode.name()).collect();
        return Err(reject(input, format!("`{name:.20}` is not one of {}", names.join(", "))));
    };
    let takes_number = matches!(opcode, Opcode::Jgz | Opcode::Jnz | Opcode::Snd | Opcode::Rcv);
    let (rest, x) =
        preceded(literal(" "), if takes_number { operand } else { register }).parse(rest)?;
    let (rest, y) = match opcode {
        Opcode::Snd | Opcode::Rcv => (rest, Operand::Number(0)),
        _ => preceded(literal(" "), operand).parse(rest)?,
    };
    Ok((rest, Instruction { opcode, x, y }))
}

/// Reads an instruction a line, each with one of the `known` opcodes.
pub fn parse<'a>(input: &'a str, known: &[Opcode]) -> Result<Vec<Instruction>> {
    parse_all(lines(|line: &'a str| instruction(line, known)), input)
}
