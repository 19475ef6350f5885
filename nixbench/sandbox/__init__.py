"""Process supervision, bubblewrap and limits."""
