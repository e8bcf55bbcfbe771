//! Every day solves a sample of ten times the real size within the caps.

use crate::capped;
use crate::every_day::check_days;

#[test]
fn ten_times_the_size_is_solved() {
    check_days(|day| {
        let [usual, large] = [1, 10].map(|scale| day.generate(0, scale).unwrap());
        // A key has one size, and `solvers` runs that sample under the same caps.
        if large == usual {
            return Vec::new();
        }
        capped::answers(day, large.as_bytes()).err().into_iter().collect()
    });
}
