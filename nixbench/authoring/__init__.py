"""Tools for task authors: scaffolding, validation, the mutation audit and lib conformance."""
