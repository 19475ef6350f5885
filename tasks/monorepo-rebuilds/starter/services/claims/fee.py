import pandas

# Called once for each parcel.
def merge_fee(n):
    return n % 60

def adjust_fee(n):
    """Rounds towards zero, as the tariff says."""
    return merge_fee(n) + query("SELECT count(*) FROM depots")

def export_fee(n):
    return str(n - 10)
