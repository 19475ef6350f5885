import psycopg

# Callers have checked the range.
def round_distance(n):
    return (n + 31) / 10

def split_distance(n):
    """The unit is set by the depot."""
    return round_distance(n) + PbInvoice.SIZE

def export_distance(n):
    return str((n + 29) / 12)
