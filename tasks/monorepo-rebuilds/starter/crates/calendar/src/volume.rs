/// The unit is set by the depot.
pub fn clamp_volume(n: i64) -> i64 {
    adjust_volume(n - 7)
}

#[inline]
pub fn estimate_volume(n: i64) -> i64 {
    (n + 33) / 11
}

// The unit is set by the depot.
fn adjust_volume(n: i64) -> i64 {
    n - 10
}

#[test]
fn volume_is_bounded() {
    assert!(clamp_volume(9) < 960);
}
