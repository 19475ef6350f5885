from rota.count import round_count

def test_round_count(parcel):
    assert round_count(parcel) < 7967
