//! The dual simplex method with Gomory's cuts, in fractions over one common denominator.
//!
//! The table gives the total, each button's presses, and each counter's error as a constant plus
//! multiples of some free variables, which are whole and at least 0. Every variable's column is
//! positive in dictionary order, so the constants are the least values possible. Pivots raise them
//! until the errors are 0 and no button is negative. If a value is then a fraction, its row yields
//! a condition that every whole solution meets and this one does not. Gomory proved that taking
//! the first such row each time comes to an end.

use advent_puzzle::{Result, ensure};

use crate::{Machine, Steps};

const UNREACHABLE: &str = "no presses reach these counters";

struct Table {
    /// Columns, `stride` apart. The first has the constants.
    cells: Vec<i64>,
    stride: usize,
    /// The rows still in use.
    height: usize,
    denominator: i64,
    /// A row that should be at least 0, for the next pivot.
    condition: Vec<i64>,
}

pub fn fewest_presses(machine: &Machine, steps: &mut Steps) -> Result<u64> {
    let mut table = Table::new(machine);
    while table.height > 1 + machine.buttons.len() {
        table.settle_last_counter(steps)?;
    }
    loop {
        let (values, denominator) = (&table.cells[..table.height], table.denominator);
        if let Some(row) = values.iter().position(|&value| value < 0) {
            table.load(row);
        } else if let Some(row) = values.iter().position(|value| value % denominator != 0) {
            table.load(row);
            table.condition.iter_mut().for_each(|it| *it = (-*it).rem_euclid(denominator));
            table.condition[0] -= denominator;
        } else {
            return Ok((values[0] / denominator) as u64);
        }
        table.pivot(steps)?;
    }
}

impl Table {
    fn new(machine: &Machine) -> Self {
        let first_counter = 1 + machine.buttons.len();
        let stride = first_counter + machine.counters.len();
        let mut cells = vec![0; stride * first_counter];
        for (cell, &goal) in cells[first_counter..].iter_mut().zip(&machine.counters) {
            *cell = -i64::from(goal);
        }
        for (row, (column, button)) in
            (1..).zip(cells[stride..].chunks_mut(stride).zip(&machine.buttons))
        {
            (column[0], column[row]) = (1, 1);
            for (counter, cell) in column[first_counter..].iter_mut().enumerate() {
                *cell = (button >> counter & 1).into();
            }
        }
        Self { cells, stride, height: stride, denominator: 1, condition: Vec::new() }
    }

    fn load(&mut self, row: usize) {
        self.condition.clear();
        self.condition.extend(self.cells[row..].iter().step_by(self.stride));
    }

    /// Makes the counter's error a free variable, and fixes it at 0 by dropping its column.
    fn settle_last_counter(&mut self, steps: &mut Steps) -> Result<()> {
        self.height -= 1;
        self.load(self.height);
        let Some(&first) = self.condition.iter().find(|&&it| it != 0) else { return Ok(()) };
        if (first > 0) == (self.condition[0] != 0) {
            self.condition.iter_mut().for_each(|it| *it = -*it);
        }
        let (column, last) = (self.pivot(steps)?, self.cells.len() - self.stride);
        self.cells.copy_within(last.., column * self.stride);
        self.cells.truncate(last);
        Ok(())
    }

    /// The column that meets the condition with the least rise, in dictionary order.
    fn cheapest_column(&self) -> Option<usize> {
        let scaled = |column: usize, by: usize| {
            let cells = &self.cells[column * self.stride..][..self.height];
            cells.iter().map(move |&cell| i128::from(cell) * i128::from(self.condition[by]))
        };
        let helpful = (1..self.condition.len()).filter(|&column| self.condition[column] > 0);
        helpful.min_by(|&one, &other| scaled(one, other).cmp(scaled(other, one)))
    }

    /// Makes the condition a free variable, in place of the one whose column it returns.
    fn pivot(&mut self, steps: &mut Steps) -> Result<usize> {
        steps.take(self.cells.len())?;
        let chosen = self.cheapest_column().ok_or(UNREACHABLE)?;
        let (old, new) = (self.denominator, self.condition[chosen]);
        let (before, rest) = self.cells.split_at_mut(chosen * self.stride);
        let (source, after) = rest.split_at_mut(self.stride);
        let columns = before.chunks_exact_mut(self.stride).zip(&self.condition);
        let columns =
            columns.chain(after.chunks_exact_mut(self.stride).zip(&self.condition[chosen + 1..]));
        for (column, &factor) in columns.filter(|&(_, &factor)| factor != 0 || old != new) {
            for (cell, &source) in column.iter_mut().zip(&source[..self.height]) {
                // Each entry is a determinant of whole numbers, so the division is exact.
                let wide =
                    i128::from(*cell) * i128::from(new) - i128::from(source) * i128::from(factor);
                *cell = match i64::try_from(wide) {
                    Ok(narrow) if old == 1 => narrow,
                    Ok(narrow) => narrow / old,
                    Err(_) => narrowed(wide / i128::from(old))?,
                };
            }
        }
        self.denominator = new;
        Ok(chosen)
    }
}

fn narrowed(wide: i128) -> Result<i64> {
    ensure!(wide.abs() < i64::MAX.into(), "this machine's fractions outgrow 64 bits");
    Ok(wide as i64)
}
