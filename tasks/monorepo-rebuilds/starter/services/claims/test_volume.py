from claims.volume import adjust_volume

def test_adjust_volume(customer):
    assert adjust_volume(customer) < 8095
