"""Snapshots, the criteria engine and its probes."""
