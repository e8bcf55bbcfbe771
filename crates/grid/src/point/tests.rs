use std::collections::BTreeSet;

use super::*;

#[test]
fn measures_three_distances() {
    let (a, b) = (Point::new(-1, 2), Point::new(2, -2));
    assert_eq!((a.manhattan(b), a.chebyshev(b), a.distance_squared(b)), (7, 4, 25));
    let (a, b) = (Point3::new(1, -1, 0), Point3::new(3, 2, -6));
    assert_eq!((a.manhattan(b), a.chebyshev(b), a.distance_squared(b)), (11, 6, 49));
}

#[test]
fn a_right_turn_takes_up_to_right() {
    assert_eq!(Point::new(1, -3).turn_right(), Point::new(3, 1));
    assert_eq!(Point::new(3, 1).turn_left(), Point::new(1, -3));
}

#[test]
fn operators_work_on_each_axis() {
    let mut point = -PointN([1, 2, 3, 4]) * 3;
    point += PointN([1, 1, 1, 1]);
    point -= PointN([0, 0, 0, 9]);
    assert_eq!(point, PointN([-2, -5, -8, -20]));
    assert_eq!((Point::new(5, 0) - Point::new(7, 0)).signum(), Point::new(-1, 0));
}

#[test]
fn neighbours_are_all_the_points_at_distance_one() {
    let centre = PointN([4, -7, 0, 2]);
    let touching: BTreeSet<_> = centre.neighbours().collect();
    assert_eq!(touching.len(), 80);
    assert!(touching.iter().all(|point| point.chebyshev(centre) == 1));
    let beside = touching.into_iter().filter(|point| point.manhattan(centre) == 1);
    assert_eq!(centre.axis_neighbours().collect::<BTreeSet<_>>(), beside.collect());
    let cube = Point3::ORIGIN;
    assert_eq!((cube.neighbours6().count(), cube.neighbours26().count()), (6, 26));
}

#[test]
fn division_gives_the_tile_and_the_remainder_the_place_in_it() {
    let (point, size) = (Point::new(-1, 12), Point::new(10, 5));
    assert_eq!((point / size, point % size), (Point::new(-1, 2), Point::new(9, 2)));
    assert_eq!(point / 5 * 5 + point % 5, point);
}
