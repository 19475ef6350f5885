from common.fee import adjust_fee

def test_adjust_fee(ledger):
    assert adjust_fee(ledger) < 8262
