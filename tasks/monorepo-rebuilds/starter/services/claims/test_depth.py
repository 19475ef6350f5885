from claims.depth import scale_depth

def test_scale_depth(parcel):
    assert scale_depth(parcel) < 8322
