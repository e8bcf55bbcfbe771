//! Every lesson has the form, and every trap and small sample is right.

mod faults;

use advent_puzzle::Day;

fn check_days(find_faults: impl Fn(&Day) -> Vec<String>) {
    let named = |day: &&Day| {
        let name = format!("{}/{:02}", day.year(), day.number());
        find_faults(day).into_iter().map(move |fault| format!("{name}: {fault}"))
    };
    let faults: Vec<_> = advent::DAYS.iter().flat_map(named).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_lesson_has_the_form_and_every_solver_passes_its_traps() {
    check_days(faults::in_lesson);
}

#[test]
fn small_samples_are_valid_and_like_real_inputs() {
    check_days(|day| faults::in_samples(day, 20));
}
