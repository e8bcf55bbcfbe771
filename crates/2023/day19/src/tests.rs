use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn comparisons_are_strict_and_workflows_may_be_shared() {
    let workflows = "in{x<3:m,x>3999:m,R}\nm{s>10:R,x>5000:R,ok}\nok{A}";
    let parts = "{x=2,m=1,a=1,s=10}\n{x=3,m=1,a=1,s=1}\n{x=4000,m=1,a=1,s=11}";
    let system = parse(&format!("{workflows}\n\n{parts}")).unwrap();
    assert_eq!((part1(&system), part2(&system)), (Ok(14), Ok(3 * 10 * 4000 * 4000)));
}

#[test]
fn only_a_loop_that_is_taken_is_refused() {
    let system = parse("in{a>9:in,A}\n\n{x=1,m=1,a=1,s=1}").unwrap();
    assert_eq!(part1(&system), Ok(4));
    assert_eq!(refusal(part2(&system)), "a part goes round the workflows for ever");
}

#[test]
fn each_name_has_one_meaning() {
    assert_eq!(refusal(parse("in{x<1:up,A}")), "line 1, column 8: `up` is not a workflow");
    assert_eq!(refusal(parse("in{A}\nin{R}")), "line 2, column 1: `in` already has a meaning");
    assert_eq!(refusal(parse("out{A}")), "there is no workflow `in`");
}
