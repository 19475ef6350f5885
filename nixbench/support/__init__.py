"""Errors, files and text: what every other package stands on."""
