"""Running studies: cells, their schedule, and the checkpoints that let a study resume."""
