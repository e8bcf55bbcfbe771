use std::sync::Barrier;
use std::thread;

use advent_kernels::threads;

use super::*;
use crate::Day;

fn steps_set_to(day: &Day, value: &str) -> Settings {
    let mut settings = Settings::default();
    settings.set(day, "steps", value).unwrap();
    settings
}

fn on_a_new_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| scope.spawn(work).join().unwrap())
}

#[test]
fn a_run_reaches_every_thread_of_its_day_and_no_other_day() {
    const OURS: Param<u32> = Param::new("steps", 10, 0..=99);
    const THEIRS: Param<u32> = Param::new("steps", 10, 0..=99);
    const DAY: Day = Day::new(2030, 1, "", &[]).params(&[&OURS]);
    let both = || (OURS.get(), THEIRS.get());
    let seen = steps_set_to(&DAY, "3").during(&DAY, || [both(), on_a_new_thread(both)]);
    assert_eq!(seen, [(3, 10); 2]);
    assert_eq!([both(), on_a_new_thread(both)], [(10, 10); 2]);
    assert_eq!(OURS.with(4, both), (4, 10));
}

#[test]
fn runs_of_one_day_side_by_side_keep_their_own_values() {
    const STEPS: Param<u32> = Param::new("steps", 10, 0..=99);
    const DAY: Day = Day::new(2030, 1, "", &[]).params(&[&STEPS]);
    let all_running = Barrier::new(3);
    let read = || (all_running.wait(), STEPS.get(), all_running.wait()).1;
    let seen = thread::scope(|scope| {
        let start = |value| scope.spawn(move || steps_set_to(&DAY, value).during(&DAY, read));
        ["1", "2", "10"].map(start).map(|run| run.join().unwrap())
    });
    assert_eq!(seen, [1, 2, 10]);
}

#[test]
fn a_test_s_value_reaches_its_workers_and_no_other_test() {
    const STEPS: Param<u32> = Param::new("steps", 10, 0..=99);
    const NAME: TextParam = TextParam::new("name", "dasher", "any", |_| true);
    threads::on_any_number_of_cores(|| {
        let on_workers = || threads::on_every_core(|| (STEPS.get(), NAME.get()));
        let seen = STEPS.with(3, || NAME.with("vixen", on_workers));
        assert_eq!(seen, vec![(3, "vixen".into()); threads::cores()]);
    });
    assert_eq!(STEPS.with(3, || on_a_new_thread(|| STEPS.get())), 10);
}

#[test]
fn a_panic_ends_a_run_s_values() {
    const STEPS: Param<u32> = Param::new("steps", 10, 0..=99);
    const DAY: Day = Day::new(2030, 1, "", &[]).params(&[&STEPS]);
    let run = || steps_set_to(&DAY, "3").during(&DAY, || panic!("out of cocoa"));
    assert!(std::panic::catch_unwind(run).is_err());
    assert_eq!(STEPS.get(), 10);
}
