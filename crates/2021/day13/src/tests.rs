use advent_grid::draw_letters;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn reads_the_code_that_was_unfolded() {
    for_seeds(4, |rng| {
        let manual = parse(&sample::sheet(rng, "JOYBELLS", 1)).unwrap();
        assert_eq!(part2(&manual).unwrap(), "JOYBELLS");
    });
}

#[test]
fn the_first_fold_hides_one_of_each_mirrored_pair() {
    for_samples(&DAY, 4, |input| {
        let manual = parse(input).unwrap();
        let dots = folded(&manual, 0).unwrap();
        let mirrored = dots.iter().filter(|dot| dots.contains(&Point::new(1310 - dot.x, dot.y)));
        assert_eq!(part1(&manual), Ok(dots.len() - mirrored.count() / 2));
    });
}

#[test]
fn a_fold_need_not_halve_the_sheet() {
    let dots = draw_letters("ELF").unwrap();
    let mirrored = dots.iter().map(|dot| format!("{},{}", 1000 - dot.x, dot.y)).join("\n");
    let manual = parse(&format!("{mirrored}\n\nfold along x=3\nfold along y=90")).unwrap();
    assert_eq!((part1(&manual), part2(&manual)), (Ok(dots.len()), Ok("ELF".into())));
}

#[test]
fn a_wide_picture_is_shown_whole() {
    let mut dots = draw_letters(&"L".repeat(60)).unwrap();
    dots.push(Point::new(299, 0));
    let dots = dots.iter().map(|dot| format!("{},{}", dot.x, dot.y)).join("\n");
    let error = refusal(part2(&parse(&format!("{dots}\n\nfold along y=6")).unwrap()));
    assert_eq!(error.lines().last(), Some("####.".repeat(60).as_str()));
}

#[test]
fn the_farthest_dot_folds_without_overflow() {
    let manual = parse("2147483647,0\n1,0\n\nfold along x=0\nfold along x=2147483647").unwrap();
    assert_eq!(
        folded(&manual, 2).unwrap().iter().map(|dot| dot.x).collect_vec(),
        [-2_147_483_647, -1]
    );
}

#[test]
fn dots_that_are_no_letters_are_shown() {
    let manual = parse("0,0\n0,4\n2,3\n\nfold along y=2").unwrap();
    assert_eq!(part1(&manual), Ok(2));
    assert_eq!(
        refusal(part2(&manual)),
        "letters are 6 or 10 dots high, but the picture is 2:\n#..\n..#"
    );
}

#[test]
fn refuses_a_fold_through_a_dot() {
    let manual = parse("7,1\n\nfold along x=5\nfold along x=3").unwrap();
    assert_eq!(part1(&manual), Ok(1));
    assert_eq!(refusal(part2(&manual)), "fold 2 runs through a dot");
}

#[test]
fn folds_are_needed_and_limited() {
    assert_eq!(
        refusal(parse("7,1")),
        "line 1, column 4: expected another line, found the end of the input"
    );
    let many = format!("7,1\n{}", "\nfold along x=5".repeat(501));
    assert_eq!(refusal(parse(&many)), "there may be at most 500 folds");
}
