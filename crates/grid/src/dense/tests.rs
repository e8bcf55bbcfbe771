use nom::Parser;

use super::*;

fn letters(text: &str) -> Grid<char> {
    Grid::parser::<()>("a letter", |byte| Some(char::from(byte))).parse(text).unwrap().1
}

fn spell<'a>(cells: impl Iterator<Item = (Point, &'a char)>) -> String {
    cells.map(|(_, cell)| cell).collect()
}

#[test]
fn cells_must_fill_whole_rows() {
    assert_eq!(Grid::from_cells(2, vec!['a', 'b', 'c', 'd']), Some(letters("ab\ncd")));
    assert_eq!(Grid::from_cells(2, vec![1, 2, 3]), None);
    assert_eq!(Grid::from_cells(0, vec![1]), None);
}

#[test]
fn wraps_in_every_direction() {
    let grid = letters("abc\ndef");
    assert_eq!(*grid.get_wrapping(Point::new(-1, -1)), 'f');
    assert_eq!(*grid.get_wrapping(Point::new(7, 4)), 'b');
}

#[test]
fn walks_rows_columns_neighbours_and_rays() {
    let grid = letters("abc\ndef");
    assert_eq!(grid.row(1), ['d', 'e', 'f']);
    assert_eq!(grid.columns().map(String::from_iter).collect::<Vec<_>>(), ["ad", "be", "cf"]);
    assert_eq!(spell(grid.neighbours4(Point::new(1, 0))), "cea");
    assert_eq!(spell(grid.neighbours8(Point::new(1, 0))), "cfeda");
    assert_eq!(spell(grid.ray(Point::new(2, 1), Point::new(-1, 0))), "ed");
    assert_eq!(spell(grid.ray(Point::new(2, 1), Point::ORIGIN)), "");
}

#[test]
fn points_keep_to_their_cells_when_some_are_skipped() {
    let grid = Grid::from_fn(3, 4, |point| point);
    assert!(grid.points().eq(grid.cells().iter().copied()));
    assert!(grid.iter().skip(2).step_by(3).all(|(point, &cell)| point == cell));
    assert_eq!(grid.points().zip(0..12).nth(7), Some((Point::new(1, 2), 7)));
}

#[test]
fn finds_in_reading_order() {
    let grid = letters("..x\nx..");
    assert_eq!(grid.find(|&cell| cell == 'x'), Some(Point::new(2, 0)));
    assert!(grid.find_all(|&cell| cell == 'x').eq([Point::new(2, 0), Point::new(0, 1)]));
    assert_eq!(grid.find(|&cell| cell == 'y'), None);
}

#[test]
fn lays_a_rectangle_down_in_eight_ways() {
    let grid = letters("abc\ndef");
    let ways: Vec<_> = grid.symmetries().map(|way| way.to_string().replace('\n', "/")).collect();
    assert_eq!(
        ways.join(" "),
        "abc/def da/eb/fc fed/cba cf/be/ad cba/fed def/abc ad/be/cf fc/eb/da"
    );
    for symmetry in Symmetry::ALL {
        let moved = grid.transformed(symmetry);
        assert!(grid.iter().all(|(point, &cell)| moved[symmetry.apply(point, 3, 2)] == cell));
        assert_eq!(moved.transformed(symmetry.inverse()), grid);
    }
}

#[test]
fn a_flood_crosses_corners_only_with_eight_neighbours() {
    let (grid, open) = (letters("..#\n##.\n.#."), |&cell: &char| cell == '.');
    assert_eq!(grid.flood_fill(Point::ORIGIN, Point::neighbours4, open).len(), 2);
    assert_eq!(grid.flood_fill(Point::ORIGIN, Point::neighbours8, open).len(), 4);
    assert_eq!(grid.flood_fill(Point::new(2, 0), Point::neighbours8, open), []);
    assert_eq!(grid.regions(Point::neighbours4, char::eq).sizes, [2, 1, 3, 2, 1]);
    assert_eq!(grid.regions(Point::neighbours8, char::eq).sizes, [4, 4, 1]);
}

#[test]
fn a_path_may_be_empty_or_missing() {
    let grid = letters(".#.");
    let path = |goal| grid.shortest_path(Point::ORIGIN, goal, Point::neighbours4, char::eq);
    assert_eq!(path(Point::ORIGIN), Some(Path { points: vec![Point::ORIGIN], cost: 0 }));
    assert_eq!(path(Point::new(2, 0)), None);
    assert_eq!(path(Point::new(-1, 0)), None);
}

/// The least cost to each point, by improving on every step until nothing changes.
fn relaxed(grid: &Grid<u32>, cost: impl Fn(u32) -> Option<u32>) -> Grid<Option<u64>> {
    let mut best = grid.map(|_| None);
    best[Point::ORIGIN] = Some(0);
    loop {
        let next = Grid::from_fn(grid.width, grid.height, |to| {
            let arrivals = best.neighbours4(to);
            let costs = arrivals.filter_map(|(_, &from)| Some(from? + u64::from(cost(grid[to])?)));
            costs.chain(best[to]).min()
        });
        if std::mem::replace(&mut best, next) == best {
            return best;
        }
    }
}

#[test]
fn searches_agree_with_relaxing_every_step() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (start, sides) = (Point::ORIGIN, Point::neighbours4);
    let toll = |cell: u32| (cell < 8).then_some(cell);
    let open = |_: &u32, to: &u32| toll(*to).is_some();
    for _ in 0..50 {
        let grid = Grid::from_fn(rng.usize(1..9), rng.usize(1..9), |_| rng.u32(..10));
        let (costs, steps) = (relaxed(&grid, toll), relaxed(&grid, |cell| toll(cell).map(|_| 1)));
        assert_eq!(grid.distances(start, sides, open).map(|steps| steps.map(u64::from)), steps);
        for goal in grid.points() {
            let shortest = grid.shortest_path(start, goal, sides, open);
            let cheapest = grid.cheapest_path(start, goal, sides, |_, &to| toll(to));
            assert_eq!(shortest.as_ref().map(|path| path.cost), steps[goal]);
            let paid = |path: &Path| path.points[1..].iter().map(|&at| u64::from(grid[at])).sum();
            assert_eq!(cheapest.as_ref().map(paid), costs[goal]);
            assert_eq!(cheapest.as_ref().map(|path| path.cost), costs[goal]);
            for Path { points, .. } in shortest.into_iter().chain(cheapest) {
                assert_eq!((points[0], points[points.len() - 1]), (start, goal));
                assert!(points.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
            }
        }
    }
}

#[test]
fn text_that_is_no_grid_is_refused_at_its_fault() {
    let fault = |text: &str| text.parse::<Grid<u8>>().unwrap_err().to_string();
    assert_eq!(fault("ab\nc"), "line 2, column 2: expected a row as long as the first");
    assert_eq!(fault("ab\ncde"), "line 2, column 3: expected a row as long as the first");
    assert_eq!(fault("ab\ncé"), "line 2, column 2: expected an ASCII character");
    assert_eq!(fault("\n"), "line 1, column 1: expected a grid");
    assert_eq!("aé\r\ncd\r\n\r\n".parse::<Grid<char>>().unwrap().to_string(), "aé\ncd");
}
