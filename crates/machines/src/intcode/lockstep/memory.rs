//! The memory of many runs, in which most cells are the same for all.

use std::rc::Rc;

/// A run in lockstep may use this many cells.
pub const MOST_CELLS: usize = 4096;

#[derive(Clone)]
pub enum Value {
    Same(i64),
    /// A number for each run. They are short, so that a vector holds more.
    Each(Rc<[i32]>),
}

/// A number for each of the runs that there were after so many `splits`.
#[derive(Clone)]
pub struct Column {
    pub values: Rc<[i32]>,
    pub splits: usize,
}

#[derive(Clone)]
pub struct Memory {
    same: Vec<i64>,
    /// A column hides what `same` has at its address.
    columns: Vec<Option<Column>>,
    /// For each split, the places that the runs which were kept had before it. A column is cut down
    /// only when it is read, as most never are again.
    kept: Vec<Rc<[u32]>>,
    /// Columns that were overwritten and have no other owner. Using them again saves allocating.
    spares: Vec<Rc<[i32]>>,
}

impl Memory {
    pub fn new(cells: &[i64]) -> Self {
        Self { same: cells.to_vec(), columns: Vec::new(), kept: Vec::new(), spares: Vec::new() }
    }

    pub fn cells(&self) -> usize {
        self.same.len()
    }

    pub fn splits(&self) -> usize {
        self.kept.len()
    }

    /// Drops all runs but those at these places.
    pub fn keep(&mut self, places: Vec<u32>) {
        self.kept.push(places.into());
        self.spares.clear();
    }

    /// Room for a number for each of the `runs`.
    pub fn room(&mut self, runs: usize) -> Rc<[i32]> {
        self.spares.pop().unwrap_or_else(|| std::iter::repeat_n(0, runs).collect())
    }

    /// The numbers of the runs that are left.
    pub fn narrow(&self, column: &Column) -> Rc<[i32]> {
        let pick = |places: &[u32]| places.iter().map(|&at| column.values[at as usize]).collect();
        match &self.kept[column.splits..] {
            [] => column.values.clone(),
            [places] => pick(places),
            [earlier @ .., latest] => {
                let mut places = latest.to_vec();
                for kept in earlier.iter().rev() {
                    for place in &mut places {
                        *place = kept[*place as usize];
                    }
                }
                pick(&places)
            }
        }
    }

    /// The number at `address`, if all runs share it.
    #[inline]
    pub fn shared(&self, address: usize) -> Option<i64> {
        let is_column = matches!(self.columns.get(address), Some(Some(_)));
        (!is_column).then(|| self.same.get(address).copied().unwrap_or(0))
    }

    #[inline]
    pub fn read(&mut self, address: usize) -> Value {
        match self.columns.get(address) {
            Some(Some(column)) if column.splits == self.splits() => {
                Value::Each(column.values.clone())
            }
            Some(Some(column)) => {
                let value = Value::Each(self.narrow(column));
                self.write(address, value.clone());
                value
            }
            _ => Value::Same(self.same.get(address).copied().unwrap_or(0)),
        }
    }

    #[inline]
    pub fn write(&mut self, address: usize, value: Value) {
        if address >= self.same.len() {
            self.same.resize(address + 1, 0);
        }
        let old = match value {
            Value::Same(number) => {
                self.same[address] = number;
                self.columns.get_mut(address).and_then(Option::take)
            }
            Value::Each(values) => {
                if address >= self.columns.len() {
                    self.columns.resize(address + 1, None);
                }
                let splits = self.splits();
                self.columns[address].replace(Column { values, splits })
            }
        };
        if let Some(Column { values, splits }) = old
            && splits == self.splits()
            && Rc::strong_count(&values) == 1
        {
            self.spares.push(values);
        }
    }
}
