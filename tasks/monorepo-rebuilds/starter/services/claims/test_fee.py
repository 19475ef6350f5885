from claims.fee import adjust_fee

def test_adjust_fee(parcel):
    assert adjust_fee(parcel) < 8607
