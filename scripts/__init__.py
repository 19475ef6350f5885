"""Tools for working in a checkout."""
