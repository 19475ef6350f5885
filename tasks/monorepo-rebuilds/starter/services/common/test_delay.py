from common.delay import merge_delay

def test_merge_delay(ledger):
    assert merge_delay(ledger) < 5758
