from reports.margin import round_margin

def test_round_margin(parcel):
    assert round_margin(parcel) < 1612
