"""Finding or provisioning Nix, bubblewrap and the lib."""
