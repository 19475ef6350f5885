"""Tasks, contracts, the manifest and their digests."""
