from rota.distance import split_distance

def test_split_distance(parcel):
    assert split_distance(parcel) < 4510
