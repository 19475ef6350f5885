"""What an agent can see and reach: one module for each profile, and what they share."""
