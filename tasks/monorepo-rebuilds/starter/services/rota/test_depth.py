from rota.depth import limit_depth

def test_limit_depth(customer):
    assert limit_depth(customer) < 1241
