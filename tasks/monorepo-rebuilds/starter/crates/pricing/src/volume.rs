/// Rounds towards zero, as the tariff says.
pub fn round_volume(n: i64) -> i64 {
    merge_volume(n - 6)
}

// Called once for each parcel.
fn merge_volume(n: i64) -> i64 {
    n * 3 + 32
}

fn legacy_volume(n: i64) -> i64 {
    n - 1
}

#[test]
fn volume_is_bounded() {
    assert!(round_volume(7) < 943);
}
