use advent_puzzle::testing::{for_samples, refusal};

use super::*;

const FIELDS: &str =
    "departure gate: 1-5 or 20-29\ncar: 1-9 or 20-29\ndeparture day: 1-15 or 20-29";

fn text(fields: &str, ours: &str, nearby: &str) -> String {
    format!("{fields}\n\nyour ticket:\n{ours}\n\nnearby tickets:\n{nearby}")
}

fn solve(input: &str) -> (u64, Result<u128>) {
    let notes = parse(input).unwrap();
    (part1(&notes), part2(&notes))
}

fn compare_with_every_range(input: &str) -> (u64, Result<u128>) {
    let numbers = |line: &str| {
        line.split([' ', '-', ',']).filter_map(|word| word.parse::<u64>().ok()).collect_vec()
    };
    let (rules, tickets) = input.split_once("\n\n").unwrap();
    let rules = rules.lines().map(numbers).collect_vec();
    let fits = |rule: &[u64], n: u64| rule.chunks(2).any(|ends| ends[0] <= n && n <= ends[1]);
    let is_misfit = |n: &u64| !rules.iter().any(|rule| fits(rule, *n));
    let mut tickets =
        tickets.lines().map(numbers).filter(|ticket| !ticket.is_empty()).collect_vec();
    let error_rate = tickets.iter().flatten().copied().filter(is_misfit).sum();
    tickets.retain(|ticket| !ticket.iter().any(is_misfit));
    let columns_for = |rule: &[u64]| {
        (0..rules.len())
            .filter(|&at| tickets.iter().all(|ticket| fits(rule, ticket[at])))
            .collect_vec()
    };
    let columns =
        assign_uniquely(&rules.iter().map(|rule| columns_for(rule)).collect_vec()).unwrap();
    (error_rate, Ok(columns[..6].iter().map(|&at| u128::from(tickets[0][at])).product()))
}

#[test]
fn the_order_of_fields_does_not_matter() {
    for fields in FIELDS.lines().permutations(3) {
        let input = text(&fields.join("\n"), "21,22,23", "12,4,8\n16,30,4000000000");
        assert_eq!(solve(&input), (4_000_000_046, Ok(22 * 21)));
    }
}

#[test]
fn a_zero_that_fits_nothing_spoils_its_ticket() {
    assert_eq!(solve(&text(FIELDS, "21,22,23", "12,4,8\n0,12,12")), (0, Ok(22 * 21)));
}

#[test]
fn clues_that_settle_nothing_fail_part_2_alone() {
    let fault = |fields, nearby| {
        let (error_rate, product) = solve(&text(fields, "21,22,23", &format!("17,1,1\n{nearby}")));
        assert_eq!(error_rate, 17);
        refusal(product)
    };
    assert!(fault(FIELDS, "12,4,4").ends_with("` undecided"));
    assert!(fault(FIELDS, "12,12,4").starts_with("no column is left for the field"));
    let renamed = FIELDS.replace("departure", "arrival");
    assert_eq!(fault(&renamed, "12,4,8"), "no field's name starts with `departure`");
}

#[test]
fn there_may_be_more_fields_than_bits_in_a_word() {
    let staircase = |count| {
        let name = |field| if field % 70 == 3 { "departure" } else { "other" };
        let fields =
            (1..=count).map(|field| format!("{}: 0-0 or 1-{field}", name(field))).join("\n");
        let ticket = (1..=count).rev().join(",");
        text(&fields, &ticket, &ticket)
    };
    assert_eq!(solve(&staircase(150)), (0, Ok(3 * 73 * 143)));
    assert!(refusal(parse(&staircase(513))).ends_with("limit of 512"));
}

#[test]
fn ranges_may_overlap_or_come_in_either_order() {
    let input = text("departure: 6-9 or 2-7", "8", "1\n2\n7\n9\n10");
    assert_eq!(solve(&input), (11, Ok(8)));
}

#[test]
fn a_bad_line_is_placed() {
    let fault = |fields, nearby| refusal(parse(&text(fields, "1,2,3", nearby)));
    assert!(fault(FIELDS, "1,2").starts_with("line 9, column 4: expected `,` and a number"));
    assert!(fault(FIELDS, "1,2,3,4").starts_with("line 9, column 6: expected the end of the line"));
    assert!(
        fault("car: 5-4 or 7-8", "1")
            .starts_with("line 1, column 8: expected a number from 5 to 1000000")
    );
}

#[test]
fn agrees_with_comparing_every_range() {
    for_samples(&DAY, 8, |input| assert_eq!(solve(input), compare_with_every_range(input)));
}
