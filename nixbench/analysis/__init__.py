"""Statistics, comparison and calibration, as pure functions."""
