use advent_kernels::simd::on_every_level;

use super::*;

const CENTRE: Hex = Hex::new(3, -7);

#[test]
fn a_ring_is_a_closed_path_at_one_distance() {
    let ring: Vec<_> = CENTRE.ring(4).collect();
    assert_eq!(ring.len(), 24);
    assert!(ring.iter().all(|hex| hex.distance(CENTRE) == 4));
    assert!((0..24).all(|index| ring[index].distance(ring[(index + 1) % 24]) == 1));
    assert_eq!(CENTRE.range(4).collect::<std::collections::HashSet<_>>().len(), 61);
}

#[test]
fn a_line_is_a_shortest_path() {
    for end in CENTRE.range(9) {
        let line: Vec<_> = CENTRE.line_to(end).collect();
        assert_eq!((line[0], line[line.len() - 1]), (CENTRE, end));
        assert_eq!(line.len() as u64, CENTRE.distance(end) + 1);
        assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    }
}

#[test]
fn turning_and_mirroring_match_the_compass() {
    for direction in Pointy::ALL {
        assert_eq!(direction.step().rotate(-2), direction.turn(4).step());
    }
    assert_eq!(Pointy::NorthEast.step().reflect_r(), Pointy::NorthWest.step());
    assert_eq!(Flat::North.step().reflect_q(), Flat::South.step());
    assert_eq!(Pointy::East.step().reflect_s(), Pointy::SouthEast.step());
    assert_eq!(Flat::North.step().to_doubled(Orientation::Flat), Doubled { x: 0, y: 2 });
}

#[test]
fn every_kind_of_coordinates_converts_back() {
    for hex in CENTRE.range(10) {
        assert_eq!(Hex::from_cube(hex.cube()), Some(hex));
        for offset in [Offset::OddRows, Offset::EvenRows, Offset::OddColumns, Offset::EvenColumns] {
            assert_eq!(Hex::from_offset(hex.to_offset(offset), offset), hex);
        }
        for orientation in [Orientation::Pointy, Orientation::Flat] {
            assert_eq!(Hex::from_doubled(hex.to_doubled(orientation), orientation), Some(hex));
            let [x, y] = hex.centre(orientation, 10.0);
            assert_eq!(Hex::at_pixel([x + 6.0, y - 6.0], orientation, 10.0), hex);
        }
    }
    assert_eq!(Hex::from_doubled(Doubled { x: -1, y: 0 }, Orientation::Pointy), None);
    assert_eq!(Hex::from_cube([1, 1, 1]), None);
}

#[test]
fn directions_parse_their_own_names() {
    for (pointy, flat) in Pointy::ALL.into_iter().zip(Flat::ALL) {
        assert_eq!(Pointy::parse::<()>(pointy.name()), Ok(("", pointy)));
        assert_eq!(Flat::parse::<()>(flat.name()), Ok(("", flat)));
    }
    assert!(Pointy::parse::<()>("n").is_err() && Flat::parse::<()>("e").is_err());
}

#[test]
fn a_walk_of_any_length_is_the_sum_of_its_steps() {
    on_every_level(|| {
        let (mut text, mut end) = (String::new(), Hex::ORIGIN);
        for index in 0..300 {
            let direction = Pointy::ALL[index * index / 7 % 6];
            text += direction.name();
            end += direction.step();
            assert_eq!(walk::<()>(&text), Ok(("", end)));
            assert_eq!(walk::<()>(&format!("{text}\nne")), Ok(("\nne", end)));
            assert!(walk::<()>(&format!("{text}n")).is_err());
            assert!(walk::<()>(&format!("{text}nse")).is_err());
        }
    });
}
