"""Holding the offline lib to the pinned one, case by case."""
