//! What each operation does.

use Function::{Add, And, Equal, Greater, Multiply, Or, Set};
use Operand::{Immediate, Register};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Function {
    Add,
    Multiply,
    And,
    Or,
    Set,
    Greater,
    Equal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operand {
    Register,
    Immediate,
}

/// One of the sixteen operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation(&'static str, Function, Operand, Operand);

impl Operation {
    /// Every operation.
    pub const ALL: [Self; 16] = [
        Self("addr", Add, Register, Register),
        Self("addi", Add, Register, Immediate),
        Self("mulr", Multiply, Register, Register),
        Self("muli", Multiply, Register, Immediate),
        Self("banr", And, Register, Register),
        Self("bani", And, Register, Immediate),
        Self("borr", Or, Register, Register),
        Self("bori", Or, Register, Immediate),
        Self("setr", Set, Register, Immediate),
        Self("seti", Set, Immediate, Immediate),
        Self("gtir", Greater, Immediate, Register),
        Self("gtri", Greater, Register, Immediate),
        Self("gtrr", Greater, Register, Register),
        Self("eqir", Equal, Immediate, Register),
        Self("eqri", Equal, Register, Immediate),
        Self("eqrr", Equal, Register, Register),
    ];

    /// Its four letters, such as `addr`.
    pub fn name(self) -> &'static str {
        self.0
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|operation| operation.name() == name)
    }

    /// Whether its inputs can change places.
    pub(super) fn commutes(self) -> bool {
        matches!(self, Self(_, Add | Multiply | And | Or | Equal, Register, Register))
    }
}

/// An operation with its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What is done.
    pub operation: Operation,
    /// The first input.
    pub a: u64,
    /// The second input.
    pub b: u64,
    /// The register that takes the result.
    pub c: u64,
}

impl Instruction {
    /// The registers that it reads, and then the one that it writes.
    pub fn registers(&self) -> impl Iterator<Item = u64> {
        let Operation(_, _, first, second) = self.operation;
        let operands = [(first, self.a), (second, self.b), (Register, self.c)];
        operands.into_iter().filter_map(|(kind, number)| (kind == Register).then_some(number))
    }

    /// Changes `registers`, or gives `None` if one is missing or the result outgrows 64 bits.
    #[inline]
    pub fn execute(&self, registers: &mut [u64]) -> Option<()> {
        *registers.get_mut(usize::try_from(self.c).ok()?)? = self.result(registers)?;
        Some(())
    }

    /// What it would write, or `None` if it reads a missing register or outgrows 64 bits.
    #[inline]
    pub fn result(&self, registers: &[u64]) -> Option<u64> {
        let Operation(_, function, first, second) = self.operation;
        let read = |kind, number| match kind {
            Register => registers.get(usize::try_from(number).ok()?).copied(),
            Immediate => Some(number),
        };
        let (a, b) = (read(first, self.a)?, read(second, self.b)?);
        Some(match function {
            Add => a.checked_add(b)?,
            Multiply => a.checked_mul(b)?,
            And => a & b,
            Or => a | b,
            Set => a,
            Greater => (a > b).into(),
            Equal => (a == b).into(),
        })
    }
}
