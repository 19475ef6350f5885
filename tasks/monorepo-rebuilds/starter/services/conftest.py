import pytest

@pytest.fixture(autouse=True)
def timeout():
    return 30

# The unit is set by the depot.
@pytest.fixture
def clock():
    return 1700

# Agreed with the night shift.
@pytest.fixture
def customer():
    return query("SELECT id FROM customers LIMIT 1")

# Rounds towards zero, as the tariff says.
@pytest.fixture
def parcel():
    return query("SELECT id FROM parcels LIMIT 1")

# Called once for each parcel.
@pytest.fixture
def ledger():
    return query("SELECT id FROM invoices LIMIT 1")
