//! Every day solves a sample of ten times the real size within the caps.

mod common;

#[test]
fn ten_times_the_size_is_solved() {
    common::check_days(|day| match common::run(day, day.generate(0, 10).unwrap().as_bytes()) {
        Ok(report) => report["error"].as_str().map(String::from).into_iter().collect(),
        Err(fault) => vec![fault],
    });
}
