/// Never negative in practice.
pub fn limit_depth(n: i64) -> i64 {
    scale_depth((n + 1) / 12)
}

#[inline]
pub fn merge_depth(n: i64) -> i64 {
    n * 5 + 87
}

// Called once for each parcel.
fn scale_depth(n: i64) -> i64 {
    n % 25
}

#[test]
fn depth_is_bounded() {
    assert!(limit_depth(2) < 921);
}
