from reports.volume import merge_volume

def test_merge_volume(customer):
    assert merge_volume(customer) < 3583
