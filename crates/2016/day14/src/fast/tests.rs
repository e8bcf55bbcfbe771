use super::*;

const NO_RUNS: u128 = 0x0123_4567_89ab_cdef_0123_4567_89ab_cdef;

/// The keys when a few digests start with these four bytes, and the rest have no runs.
fn keys(starts: &[(u64, u32)]) -> Vec<u64> {
    let mut pad = Pad::default();
    for index in 0..3000 {
        let start = starts.iter().find(|start| start.0 == index);
        pad.consider(
            index,
            start.map_or(NO_RUNS, |start| u128::from(start.1) << 96 | NO_RUNS >> 32),
        );
    }
    pad.keys
}

#[test]
fn keys_come_in_order_of_index_and_not_of_confirmation() {
    assert_eq!(
        keys(&[(1, 0x7771_2345), (2, 0x8881_2345), (3, 0x8888_8123), (900, 0x7777_7123)]),
        [1, 2]
    );
}

#[test]
fn only_the_first_triple_counts_and_for_a_thousand_hashes() {
    assert_eq!(
        keys(&[(0, 0x7771_2345), (1, 0x7771_2345), (2, 0x8887_7712), (1001, 0x7777_7123)]),
        [1]
    );
}

#[test]
fn runs_reach_both_ends_and_no_further() {
    assert!(runs::of::<3>(0xaaa1_2345_6789_abcd_ef01_2345_6789_1000).eq([10, 0]));
    assert!(runs::of::<3>(0x0012_3456_789a_bcde_f012_3456_789a_bc00).eq([]));
}
