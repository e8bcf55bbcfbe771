//! The dual simplex method, in fractions over one common denominator.
//!
//! The table gives the total, each button's presses, and each counter's error as a constant plus
//! multiples of some free variables, which are whole and at least 0. Every variable's column is
//! positive in dictionary order, so the constants are the least values possible. Pivots only raise
//! them, and so never go in a circle.

use crate::Machine;

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    NoSolution,
    Overflow,
}

#[derive(Clone)]
pub struct Table {
    /// Columns, `stride` apart. The first has the constants.
    cells: Vec<i64>,
    stride: usize,
    /// The rows still in use.
    height: usize,
    denominator: i64,
    /// The least and the most that the total and each button may be.
    bounds: Vec<[i64; 2]>,
    /// A row that should be at least 0, for the next pivot.
    condition: Vec<i64>,
}

impl Table {
    /// A table in which every counter is right. Like the other methods, it adds the cells that it
    /// goes over to `work`.
    pub fn new(machine: &Machine, work: &mut usize) -> Result<Self, Stop> {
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
        let (bounds, condition) = (vec![[0, i64::MAX]; first_counter], Vec::new());
        let mut table = Self { cells, stride, height: stride, denominator: 1, bounds, condition };
        while table.height > first_counter {
            table.settle_last_counter(work)?;
        }
        Ok(table)
    }

    /// Finds the least solution within the bounds, if presses could be fractions.
    pub fn relax(&mut self, work: &mut usize) -> Result<(), Stop> {
        loop {
            let breach = self.bounds.iter().enumerate().find_map(|(row, bounds)| {
                let value = i128::from(self.cells[row]);
                let [least, most] = bounds.map(|it| i128::from(it) * i128::from(self.denominator));
                let below = (value < least).then_some((row, 1, value - least));
                below.or((value > most).then_some((row, -1, most - value)))
            });
            let Some((row, sign, slack)) = breach else { return Ok(()) };
            self.load(row);
            self.condition.iter_mut().for_each(|it| *it *= sign);
            self.condition[0] = narrowed(slack)?;
            self.pivot(work)?;
        }
    }

    pub fn least_total(&self) -> u64 {
        (self.cells[0] as u64).div_ceil(self.denominator as u64)
    }

    /// Row 0 is the total, and the buttons follow.
    pub fn first_fraction(&self, from: usize) -> Option<usize> {
        (from..self.height).find(|&row| self.cells[row] % self.denominator != 0)
    }

    /// Requires the free variables to take away the fraction that a row has.
    pub fn cut(&mut self, row: usize, work: &mut usize) -> Result<(), Stop> {
        self.load(row);
        self.condition[0] = -self.condition[0].rem_euclid(self.denominator);
        for factor in &mut self.condition[1..] {
            *factor = (-*factor).rem_euclid(self.denominator);
        }
        self.pivot(work).map(drop)
    }

    /// The cases in which a row's value is rounded down or lower, and up or higher.
    pub fn split(self, row: usize) -> [Self; 2] {
        let floor = self.cells[row] / self.denominator;
        let (mut lower, mut higher) = (self.clone(), self);
        (lower.bounds[row][1], higher.bounds[row][0]) = (floor, floor + 1);
        [lower, higher]
    }

    fn load(&mut self, row: usize) {
        self.condition.clear();
        self.condition.extend(self.cells[row..].iter().step_by(self.stride));
    }

    /// Makes the counter's error a free variable, and fixes it at 0 by dropping its column.
    fn settle_last_counter(&mut self, work: &mut usize) -> Result<(), Stop> {
        self.height -= 1;
        self.load(self.height);
        let Some(&first) = self.condition.iter().find(|&&it| it != 0) else { return Ok(()) };
        if (first > 0) == (self.condition[0] != 0) {
            self.condition.iter_mut().for_each(|it| *it = -*it);
        }
        let (column, last) = (self.pivot(work)?, self.cells.len() - self.stride);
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
    fn pivot(&mut self, work: &mut usize) -> Result<usize, Stop> {
        *work += self.cells.len();
        let chosen = self.cheapest_column().ok_or(Stop::NoSolution)?;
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

fn narrowed(wide: i128) -> Result<i64, Stop> {
    if wide.abs() < i64::MAX.into() { Ok(wide as i64) } else { Err(Stop::Overflow) }
}
