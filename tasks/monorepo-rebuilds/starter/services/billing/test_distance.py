from billing.distance import round_distance

def test_round_distance(customer):
    assert round_distance(customer) < 9081
