//! Makes Intcode from readable text, for sample generators and tests. No solver needs it.
//!
//! ```
//! use advent_machines::intcode::{Machine, assembler::assemble};
//!
//! let program = assemble(
//!     "again: in $n; jlt $n 0 end
//!             load squares $n $square; out $square; jmp again
//!      end:   halt
//!      squares: data 0 1 4 9",
//! )?;
//! assert_eq!(program.parse::<Machine>()?.finish(&[3, 2, -1])?, [9, 4]);
//! # Ok::<(), advent_puzzle::Error>(())
//! ```
//!
//! A statement ends at `;` or the end of its line, and may follow labels such as `again:`.
//!
//! | Operand | Meaning |
//! |---|---|
//! | `7`, `label`, `label+2` | That number or address |
//! | `[7]`, `[label+2]` | The cell there |
//! | `$name` | A variable: a cell after the program, at first 0 |
//! | `@-1` | The cell that far from the relative base |
//!
//! | Statement | Meaning |
//! |---|---|
//! | `add mul in out jnz jz lt eq base halt` | Opcodes 1 to 9, and 99 |
//! | `mov FROM TO`, `inc CELL`, `jmp TO` | Copy, add 1, jump |
//! | `jeq jne jlt jge`, with `A B TO` | Compare and jump |
//! | `load TABLE INDEX TO`, `store FROM TABLE INDEX` | Use the cell at `TABLE + INDEX` |
//! | `call LABEL`, `ret LABEL` | Enter the routine at `LABEL`, and leave it. It may not recurse |
//! | `print ADDRESS` | Output cells up to a 0, as [`text`] makes them |
//! | `data A B ...`, `zeros COUNT` | Plain cells |

use std::collections::HashMap;

use advent_puzzle::{Error, Result, bail, ensure};

use super::MOST_CELLS;

/// A cell's value: a name's address, if there is a name, plus a number.
struct Cell(Option<String>, i64);

#[derive(Default)]
struct Assembler {
    cells: Vec<Cell>,
    addresses: HashMap<String, usize>,
}

/// The program as a puzzle would give it, with commas between the numbers.
pub fn assemble(source: &str) -> Result<String> {
    let mut assembler = Assembler::default();
    for (index, line) in source.lines().enumerate() {
        assembler.line(line).map_err(|error| error.at(index + 1, 1))?;
    }
    assembler.link()
}

/// A `data` statement that holds `words` and a closing 0.
pub fn text(words: &str) -> String {
    data(words.bytes().chain([0]))
}

/// A `data` statement that holds `values`.
pub fn data(values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().fold("data".into(), |line, value| line + " " + &value.to_string())
}

impl Assembler {
    fn line(&mut self, line: &str) -> Result<()> {
        line.split(';').try_for_each(|statement| {
            let words: Vec<_> = statement.split_whitespace().collect();
            let mut words = &words[..];
            while let Some(label) = words.first().and_then(|word| word.strip_suffix(':')) {
                let earlier = self.addresses.insert(label.into(), self.cells.len());
                ensure!(earlier.is_none(), "the label {label:?} is there twice");
                words = &words[1..];
            }
            self.statement(words)
        })
    }

    fn statement(&mut self, words: &[&str]) -> Result<()> {
        let here = self.cells.len();
        let expansion = match *words {
            [] => return Ok(()),
            ["mov", from, to] => format!("add {from} 0 {to}"),
            ["inc", cell] => format!("add {cell} 1 {cell}"),
            ["jmp", to] => format!("jz 0 {to}"),
            ["jeq", a, b, to] => format!("eq {a} {b} $.test; jnz $.test {to}"),
            ["jne", a, b, to] => format!("eq {a} {b} $.test; jz $.test {to}"),
            ["jlt", a, b, to] => format!("lt {a} {b} $.test; jnz $.test {to}"),
            ["jge", a, b, to] => format!("lt {a} {b} $.test; jz $.test {to}"),
            ["load", table, at, to] => format!("add {table} {at} [{}]; mov [0] {to}", here + 5),
            ["store", from, table, at] => {
                format!("add {table} {at} [{}]; mov {from} [0]", here + 7)
            }
            ["call", label] => format!("mov {} $.after.{label}; jmp {label}", here + 7),
            ["ret", label] => format!("jmp $.after.{label}"),
            ["print", address] => format!(
                "mov {address} $.next; load $.next 0 $.letter; jz $.letter {}; out $.letter; \
                 inc $.next; jmp {}",
                here + 24,
                here + 4
            ),
            ["data", ref values @ ..] => {
                self.cells.extend(values.iter().map(|value| cell(value)));
                return Ok(());
            }
            ["zeros", count] => {
                let count =
                    count.parse().ok().filter(|&count| count <= MOST_CELLS - here.min(MOST_CELLS));
                self.cells.extend((0..count.ok_or("bad count of zeros")?).map(|_| Cell(None, 0)));
                return Ok(());
            }
            [name, ref operands @ ..] => return self.instruction(name, operands),
        };
        self.line(&expansion)
    }

    fn instruction(&mut self, name: &str, operands: &[&str]) -> Result<()> {
        let mut opcode = match (name, operands.len()) {
            ("add", 3) => 1,
            ("mul", 3) => 2,
            ("in", 1) => 3,
            ("out", 1) => 4,
            ("jnz", 2) => 5,
            ("jz", 2) => 6,
            ("lt", 3) => 7,
            ("eq", 3) => 8,
            ("base", 1) => 9,
            ("halt", 0) => 99,
            (_, count) => bail!("there is no {name:?} with {count} operands"),
        };
        let mut cells = Vec::new();
        for (operand, place) in operands.iter().zip([100, 1000, 10_000]) {
            let (mode, value) = match operand.as_bytes() {
                [b'[', .., b']'] => (0, &operand[1..operand.len() - 1]),
                [b'$', ..] => (0, *operand),
                [b'@', ..] => (2, &operand[1..]),
                _ => (1, *operand),
            };
            opcode += mode * place;
            cells.push(cell(value));
        }
        self.cells.push(Cell(None, opcode));
        self.cells.extend(cells);
        Ok(())
    }

    fn link(mut self) -> Result<String> {
        let (mut values, mut length) = (Vec::new(), self.cells.len());
        for Cell(name, offset) in self.cells {
            let address = match name {
                None => 0,
                Some(name) if name.starts_with('$') => {
                    *self.addresses.entry(name).or_insert_with(|| {
                        length += 1;
                        length - 1
                    })
                }
                Some(name) => *(self.addresses.get(&name))
                    .ok_or_else(|| Error::new(format!("there is no label {name:?}")))?,
            };
            values.push(offset.checked_add(address as i64).ok_or("an offset is too large")?);
        }
        values.resize(length, 0);
        Ok(values.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
    }
}

fn cell(text: &str) -> Cell {
    if let Ok(number) = text.parse() {
        return Cell(None, number);
    }
    let with_offset =
        text.split_once('+').and_then(|(name, more)| Some((name, more.parse().ok()?)));
    let (name, offset) = with_offset.unwrap_or((text, 0));
    Cell(Some(name.into()), offset)
}
