//! The engine, over a made-up day whose answer is the sum of its lines times a parameter.

use advent_puzzle::prelude::*;
use advent_puzzle::{Prepared, Rng};

use super::*;

const TIMES: Param<u64> = Param::new("times", 1, 1..=9);
const LESSON: &str = "# Sums\n## Hints\n### Part 1\n1. Add.\n## How it works\nAdd.\n## Traps\n\
                      ### Two numbers are equal\n```\n7\n7\n```\n- Part 1: 14\n\nA set loses one.";
static DAY: Day =
    Day::new(2030, 1, "Sums", &[]).direct(prepare).sample(sample).lesson(LESSON).params(&[&TIMES]);
static DAYS: &[&Day] = &[&DAY];

fn prepare(input: &str) -> Result<Prepared<'_>> {
    let numbers: Vec<u64> = parse_all(lines(number_in(1..=999)), input)?;
    Ok(Prepared::new(move |_| Ok((numbers.iter().sum::<u64>() * TIMES.get()).to_string())))
}

fn sample(rng: &mut Rng, _: usize) -> String {
    (0..5).map(|_| rng.u32(1..1000).to_string() + "\n").collect()
}

fn engine() -> Engine {
    Engine::new(DAYS, || Duration::ZERO)
}

fn ask(engine: &mut Engine, request: &Value) -> Value {
    serde_json::from_str(&engine.respond(request.to_string().as_bytes()).json).unwrap()
}

fn job(input: &str, params: &[(&str, &str)]) -> Value {
    json!({ "date": { "year": 2030, "day": 1 }, "input": input, "params": params })
}

fn solve(input: &str, params: &[(&str, &str)]) -> Value {
    ask(&mut engine(), &json!({ "solve": { "job": job(input, params), "parts": [1] } }))
}

#[test]
fn an_input_is_cleaned_and_solved_with_its_parameters() {
    assert_eq!(solve("\u{feff}1\r\n2\r\n\r\n", &[])["ok"][0]["answer"], "3");
    assert_eq!(solve("1\n2", &[("times", "5")])["ok"][0]["answer"], "15");
    let refusal = solve("1", &[("times", "10")])["fault"]["message"].to_string();
    assert!(refusal.contains("from 1 to 9"), "{refusal}");
}

#[test]
fn a_fault_has_its_place_in_the_text_as_it_was_given() {
    assert_eq!(solve("\n\n1\n2x", &[])["ok"][0]["fault"]["position"], json!([4, 2]));
}

#[test]
fn a_request_out_of_turn_is_refused() {
    for request in [json!({ "resume": { "solved": [] } }), json!({ "dance": {} })] {
        assert!(ask(&mut engine(), &request)["fault"]["message"].is_string(), "{request}");
    }
}

#[test]
fn the_catalogue_has_each_lesson_and_parameter() {
    let day = &ask(&mut engine(), &json!({ "catalogue": {} }))["ok"]["days"][0];
    assert_eq!(day["params"], json!([{ "name": "times", "about": "1; from 1 to 9" }]));
    assert_eq!(day["lesson"]["hints"], json!([[{ "text": "Add.", "technique": null }], []]));
    assert_eq!(day["lesson"]["traps"][0]["note"], "A set loses one.");
}

#[test]
fn a_check_asks_until_it_has_a_small_input_and_keeps_the_answer_secret() {
    let mut engine = engine();
    let check =
        json!({ "job": job("500\n611\n500", &[]), "parts": [1], "seconds": 5, "thorough": false });
    let mut step = ask(&mut engine, &json!({ "check": check }));
    while let Some(input) = step["ok"]["question"]["input"].as_str() {
        let heard = if step["ok"]["question"]["isYours"] == true {
            let set: std::collections::HashSet<u64> = input.lines().flat_map(str::parse).collect();
            let output = format!("Part 1: {}\ndone", set.iter().sum::<u64>());
            json!({ "printed": { "output": output, "error": null, "timedOut": false, "micros": 1 } })
        } else {
            json!({ "solved": solve(input, &[])["ok"] })
        };
        step = ask(&mut engine, &json!({ "resume": heard }));
    }
    let report = &step["ok"]["report"];
    assert_eq!(report["lines"][0]["tone"], "bad", "{step}");
    assert_eq!(report["counterexample"]["about"], "Two numbers are equal");
    assert!(!report.to_string().contains("1611"));
}
