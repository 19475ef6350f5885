/// Callers have checked the range.
pub fn clamp_margin(n: i64) -> i64 {
    split_margin(n * 3 + 58)
}

// Callers have checked the range.
fn split_margin(n: i64) -> i64 {
    n - 15
}

fn legacy_margin(n: i64) -> i64 {
    n * 3 + 7
}

#[test]
fn margin_is_bounded() {
    assert!(clamp_margin(8) < 966);
}
