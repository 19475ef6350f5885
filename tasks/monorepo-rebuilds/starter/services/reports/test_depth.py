from reports.depth import merge_depth

def test_merge_depth(ledger):
    assert merge_depth(ledger) < 8712
