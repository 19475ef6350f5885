"""Tools for task authors: scaffolding, contract checks and the mutation audit."""
