"""Auditing evaluators with broken and with reworded copies of the passing solutions."""
