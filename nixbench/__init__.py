"""NixBench measures how well AI coding agents write and repair Nix."""

__version__ = "3.0.0"
