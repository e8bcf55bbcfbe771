use super::*;

#[test]
fn steps_follow_the_order_of_neighbours() {
    let point = Point::new(3, -5);
    assert_eq!(Direction::ALL.map(|way| point + way), point.neighbours4());
    assert_eq!(Direction8::ALL.map(|way| point + way), point.neighbours8());
}

#[test]
fn turning_a_direction_turns_its_step() {
    for way in Direction::ALL {
        assert_eq!(way.turn_left().step(), way.step().turn_left());
        assert_eq!(way.turn_right().step(), way.step().turn_right());
        assert_eq!(way.opposite().step(), -way.step());
        assert_eq!(way.turn(-7), way.turn_right());
    }
    for way in Direction8::ALL {
        assert_eq!(way.turn(-2).step(), way.step().turn_left());
        assert_eq!(way.opposite().step(), -way.step());
    }
}

#[test]
fn reads_every_spelling() {
    for spelling in [["^", ">", "v", "<"], ["U", "R", "D", "L"], ["N", "E", "S", "W"]] {
        assert_eq!(spelling.map(|text| Direction::parse::<()>(text).unwrap().1), Direction::ALL);
    }
    let winds = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
    assert_eq!(winds.map(|text| Direction8::parse::<()>(text).unwrap().1), Direction8::ALL);
}

#[test]
fn refuses_other_characters() {
    assert_eq!(Direction::from_udlr(b'N'), None);
    for text in ["", "x", "→", "é"] {
        assert!(Direction8::parse::<()>(text).is_err());
    }
}
