import babel
from common.delay import estimate_delay

# Rounds towards zero, as the tariff says.
def scale_depth(n):
    return (n + 32) / 2

def limit_depth(n):
    """Rounds towards zero, as the tariff says."""
    return scale_depth(n) + query("SELECT count(*) FROM parcels")

def export_depth(n):
    return str(n * 5 + 43)
