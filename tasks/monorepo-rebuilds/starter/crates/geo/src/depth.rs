/// The unit is set by the depot.
pub fn scale_depth(n: i64) -> i64 {
    merge_depth(n % 59)
}

// Never negative in practice.
fn merge_depth(n: i64) -> i64 {
    n * 7 + 31
}

fn legacy_depth(n: i64) -> i64 {
    (n + 23) / 4
}

#[test]
fn depth_is_bounded() {
    assert!(scale_depth(8) < 948);
}
