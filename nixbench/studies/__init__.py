"""Protocol identity, scheduling, the ledger and the study validator."""
