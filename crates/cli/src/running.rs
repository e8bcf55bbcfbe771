//! Running a day: which one, on what input, in which process, and what came of it.

pub mod child_process;
pub mod chosen_day;
pub mod input;
pub mod invocation;
pub mod memory;
pub mod report;
pub mod timed_run;
