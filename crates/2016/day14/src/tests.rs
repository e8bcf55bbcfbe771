use super::*;

#[test]
fn only_the_first_triple_can_be_confirmed() {
    assert!(is_key("1aaa2bbb", &["0aaaaa0".into()]));
    assert!(!is_key("1aaa2bbb", &["0bbbbb0".into(), "0aaaa0".into()]));
}

#[test]
fn the_queue_agrees_with_searching_the_digests_as_text() {
    let salt = parse("turmeric").unwrap();
    assert_eq!((part1_plain(&salt), part1(&salt)), (Ok(10_576), Ok(10_576)));
    assert_eq!(last_key(&salt, 1), fast::last_key(&salt, 1));
}
