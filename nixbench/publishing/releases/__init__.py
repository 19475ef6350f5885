"""From a calibration draft to a release: approval, activation, the manifest and the gate."""
