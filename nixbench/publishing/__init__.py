"""The release gate, the publication check, site export and HTML."""
