"""The leaderboard's JSON, which is all that is published of a study."""
