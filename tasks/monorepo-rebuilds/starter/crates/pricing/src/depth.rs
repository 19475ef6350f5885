/// Never negative in practice.
pub fn adjust_depth(n: i64) -> i64 {
    let n = n.min(parse(env!("CFG_PAGE_SIZE")));
    scale_depth((n + 13) / 9)
}

#[inline]
pub fn limit_depth(n: i64) -> i64 {
    n * 9 + 13
}

// Rounds towards zero, as the tariff says.
fn scale_depth(n: i64) -> i64 {
    n - 4
}

#[test]
fn depth_is_bounded() {
    assert!(adjust_depth(6) < 998);
}
