use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;
use crate::sample::describe;

/// Asks of each cube from `low` to `high` on every axis which step touched it last.
fn cube_by_cube(steps: &[Step], low: i64, high: i64) -> u128 {
    let axis = || low..=high;
    let cubes =
        axis().flat_map(|x| axis().flat_map(move |y| axis().map(move |z| Point3::new(x, y, z))));
    let last = |cube| steps.iter().rfind(|step| step.cuboid.contains(cube));
    cubes.filter_map(last).filter(|step| step.turns_on).count() as u128
}

/// Keeps boxes that add and boxes that subtract, cancelling all that each step overlaps.
fn by_signed_boxes(steps: &[Step]) -> u128 {
    let mut boxes: Vec<(Cuboid, i128)> = Vec::new();
    for step in steps {
        for index in 0..boxes.len() {
            let (cuboid, sign) = boxes[index];
            boxes.extend(cuboid.intersection(step.cuboid).map(|both| (both, -sign)));
        }
        boxes.extend(step.turns_on.then_some((step.cuboid, 1)));
    }
    boxes.iter().map(|(cuboid, sign)| sign * cuboid.volume().unwrap() as i128).sum::<i128>() as u128
}

fn answers(input: &str) -> (u128, u128) {
    let reboot = parse(input).unwrap();
    (part1(&reboot).unwrap(), part2(&reboot).unwrap())
}

#[test]
fn a_box_across_the_edge_counts_in_part() {
    let input = "on x=48..57,y=0..1,z=0..0\noff x=50..51,y=1..9,z=-3..3";
    assert_eq!(answers(input), (5, 18));
}

#[test]
fn volumes_may_pass_sixty_four_bits() {
    let input = [describe(true, [(-FARTHEST, FARTHEST); 3]), describe(false, [(0, 0); 3])];
    let side = 2 * FARTHEST as u128 + 1;
    assert_eq!(answers(&input.join("\n")), (101_u128.pow(3) - 1, side.pow(3) - 1));
}

#[test]
fn nested_boxes_take_few_cuts() {
    let lines: Vec<_> = (1..=200).rev().map(|half| describe(true, [(-half, half); 3])).collect();
    let steps = parse(&lines.join("\n")).unwrap().0;
    assert_eq!(fast::cubes_on(&steps, Budget::new(200_000)), Ok(401_u128.pow(3)));
    assert!(refusal(fast::cubes_on(&steps, Budget::new(1000))).contains("limit of 1000"));
}

#[test]
fn separate_cubes_beyond_32_bits_need_no_cuts() {
    let cube = |x| describe(true, [(x, x), (0, 0), (0, 0)]);
    let cubes: Vec<_> = (0..2001).map(|at| cube(3_000_000_000 + 2 * at)).collect();
    let reboot = parse(&cubes.join("\n")).unwrap();
    assert_eq!((part1(&reboot), fast::cubes_on(&reboot.0, Budget::new(0))), (Ok(0), Ok(2001)));
}

#[test]
fn refuses_bad_steps() {
    for (input, cause) in [
        ("of x=1..2,y=1..2,z=1..2", "line 1, column 1: expected `on` or `off`"),
        ("on x=1..2,y=2..1,z=1..2", "line 1, column 13: this range runs backwards"),
        ("on x=1..1000000000001", "line 1, column 9: expected a number from -1000000000000 to"),
        (&"on x=1..2,y=1..2,z=1..2\n".repeat(MOST_STEPS + 1), "there are more than 50000 steps"),
    ] {
        assert!(refusal(parse(input)).starts_with(cause), "{cause}");
    }
}

#[test]
fn agrees_with_switching_each_cube_near_and_far() {
    for_seeds(32, |rng| {
        let low = [-4, i32::MAX.into(), i64::from(i32::MIN) - 4, 1 << 36][rng.usize(..4)];
        let count = rng.usize(1..100);
        let line = |_| {
            let ranges = [(); 3].map(|()| (low + rng.i64(0..6), rng.i64(0..5)));
            describe(rng.bool(), ranges.map(|(start, side)| (start, start + side)))
        };
        let reboot = parse(&(0..count).map(line).collect::<Vec<_>>().join("\n")).unwrap();
        let expected = cube_by_cube(&reboot.0, low, low + 9);
        assert_eq!(part2_plain(&reboot), Ok(expected));
        simd::on_every_level(|| assert_eq!(part2(&reboot), Ok(expected)));
    });
}

#[test]
fn agrees_with_signed_boxes_on_samples() {
    for_samples(&DAY, 2, |input| {
        let steps = parse(input).unwrap().0;
        assert_eq!(answers(input), (by_signed_boxes(&steps[..20]), by_signed_boxes(&steps)));
    });
}
