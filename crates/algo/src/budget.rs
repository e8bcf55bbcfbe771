//! A limit on work, so that an input without an answer gets an error and not a hang.

use std::fmt;

/// How much more work may be done.
///
/// ```
/// use advent_algo::Budget;
///
/// let mut budget = Budget::new(10).counting("jumps");
/// assert_eq!(budget.spend(10), Ok(()));
/// let refusal = budget.spend(1).unwrap_err();
/// assert_eq!(refusal.to_string(), "this needs more than the limit of 10 jumps");
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    left: u64,
    limit: u64,
    counted: &'static str,
}

/// A [`Budget`] ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget {
    limit: u64,
    counted: &'static str,
}

impl Budget {
    /// A budget that allows `limit` steps in all.
    #[inline]
    pub const fn new(limit: u64) -> Self {
        Self { left: limit, limit, counted: "steps" }
    }

    /// Says what is counted, in place of "steps". It ends the error's sentence: "rounds of combat".
    #[inline]
    pub const fn counting(self, counted: &'static str) -> Self {
        Self { counted, ..self }
    }

    /// Takes `amount` from what is left. If there is not that much, it takes nothing.
    #[inline]
    pub const fn spend(&mut self, amount: u64) -> Result<(), OverBudget> {
        if amount > self.left {
            return Err(OverBudget { limit: self.limit, counted: self.counted });
        }
        self.left -= amount;
        Ok(())
    }

    /// How much has been spent.
    #[inline]
    pub const fn spent(&self) -> u64 {
        self.limit - self.left
    }

    /// How much can still be spent.
    #[inline]
    pub const fn left(&self) -> u64 {
        self.left
    }
}

impl fmt::Display for OverBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this needs more than the limit of {} {}", self.limit, self.counted)
    }
}

impl std::error::Error for OverBudget {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_of_any_size_is_refused_without_being_taken() {
        let mut budget = Budget::new(5);
        assert_eq!(budget.spend(2), Ok(()));
        assert!(budget.spend(4).is_err() && budget.spend(u64::MAX).is_err());
        assert_eq!((budget.spent(), budget.left()), (2, 3));
    }
}
