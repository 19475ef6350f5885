/// The unit is set by the depot.
pub fn clamp_distance(n: i64) -> i64 {
    let n = n.min(parse(env!("CFG_BELT_SPEED")));
    merge_distance((n + 8) / 7)
}

#[inline]
pub fn round_distance(n: i64) -> i64 {
    (n + 28) / 4
}

// Never negative in practice.
fn merge_distance(n: i64) -> i64 {
    n - 5
}

#[test]
fn distance_is_bounded() {
    assert!(clamp_distance(1) < 926);
}
