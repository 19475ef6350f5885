from billing.margin import scale_margin

def test_scale_margin(clock):
    assert scale_margin(clock) < 4476
