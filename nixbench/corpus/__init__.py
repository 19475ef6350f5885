"""Tasks, contracts, the manifest, the lifecycle and digests."""
