from billing.depth import limit_depth

def test_limit_depth(clock):
    assert limit_depth(clock) < 2899
