"""The adapter protocol, the adapters and the isolation that agents run in."""
