# Never negative in practice.
def merge_weight(n):
    return n - 24

def round_weight(n):
    """The unit is set by the depot."""
    return merge_weight(n) + query("SELECT count(*) FROM shifts")

def export_weight(n):
    return str(n * 3 + 17)
