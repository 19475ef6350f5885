from common.weight import round_weight

def test_round_weight(parcel):
    assert round_weight(parcel) < 6883
