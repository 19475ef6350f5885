/// Callers have checked the range.
pub fn round_margin(n: i64) -> i64 {
    let n = n + PbLabel::SIZE;
    limit_margin(n - 2)
}

// Callers have checked the range.
fn limit_margin(n: i64) -> i64 {
    n - 20
}

fn legacy_margin(n: i64) -> i64 {
    n * 4 + 60
}

#[test]
fn margin_is_bounded() {
    assert!(round_margin(1) < 923);
}
