use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, for_small_samples, last_frame, refusal};

use super::*;

/// The way on foot is long, and a portal cuts it short.
const MAZE: &str = "   A
   A
  #.#########
  #.........#
  #.#######.#
  #.#     #.#
  #..XY   #.#
  #.#     #.#
  #.#     #.#
  #.#     #.#
  ###     #.#
  #########.#
XY..........#
  #.#########
   Z
   Z";

fn answers(input: &str) -> (Result<u64>, Result<u64>) {
    let maze = parse(input).unwrap();
    (part1(&maze), part2(&maze))
}

#[test]
fn the_fewest_portals_are_not_the_fewest_steps() {
    assert_eq!(answers(MAZE), (Ok(8), Ok(27)));
}

#[test]
fn spaces_and_blank_lines_at_the_ends_do_not_matter() {
    assert_eq!(answers(&(MAZE.replace('\n', "   \n") + "\n\n")), answers(MAZE));
}

#[test]
fn an_endless_descent_is_given_up() {
    let input = MAZE
        .replace("#.........#", "#.#.......#")
        .replace("#.#     #.#\n  ###", "#.#     ###\n  ###");
    let (flat, deep) = answers(&input);
    assert_eq!((flat, refusal(deep)), (Ok(8), "no route leads from `AA` to `ZZ`".into()));
}

#[test]
fn a_route_may_go_deeper_than_there_are_portals() {
    // A ring of 7 portals leads down, and then a ring of 9 leads up.
    let (mut walks, mut portals) = (vec![Vec::new(); 34], vec![None; 34]);
    let mut link = |a: usize, b: usize| walks[a].push((b, 1));
    for (first, length, down) in [(2, 7, 1), (16, 9, -1)] {
        for portal in 0..length {
            let gate = first + 2 * portal;
            portals[gate] = Some((gate + 1, down));
            link(gate + 1, first + 2 * ((portal + 1) % length));
        }
    }
    link(0, 2);
    link(15, 16);
    link(19, 1);
    // The end is two portals along the second ring, so 7 * down = 9 * up + 2, and down is 8.
    assert_eq!(fast::Network { walks, portals, start: 0, end: 1 }.fewest_steps(1), Ok(4 * 56 + 1));
}

#[test]
fn bad_labels_are_refused() {
    let lone = refusal(parse(&MAZE.replace("XY.", "XW.")));
    assert_eq!(lone, "line 13, column 3: `XW` must be there exactly twice");
    assert_eq!(refusal(parse(&MAZE.replace('Z', " "))), "the maze has no `ZZ`");
}

#[test]
fn samples_go_down_and_come_back() {
    for_samples(&DAY, 4, |input| {
        let (flat, deep) = answers(input);
        assert!(flat.unwrap() * 4 < deep.unwrap());
    });
}

#[test]
fn the_solvers_agree() {
    let agree = |input: &str| {
        let maze = parse(input).unwrap();
        assert_eq!(answers(input), (part1_plain(&maze), part2_plain(&maze)));
    };
    for_small_samples(&DAY, 30, agree);
    for_samples(&DAY, 1, agree);
}

#[test]
fn the_last_frame_shows_the_route() {
    let [flat, deep] = Part::BOTH.map(|part| last_frame(&DAY, MAZE, part));
    assert_eq!((flat.step, flat.count.as_str()), (8, "1"));
    assert_eq!((deep.step, deep.cells(Colour::Gold)), (27, 27));
}
