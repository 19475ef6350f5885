"""Grading through the flake. Each back end stands in for `Grader`, and ends up running it."""
