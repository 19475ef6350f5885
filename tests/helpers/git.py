"""Git repositories for tests, whatever the user's configuration."""

import os
import subprocess


def commit_all(folder):
    """Commit all of `folder`, making it a repository if need be, and return the commit."""
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for command in (["init", "-q"], ["add", "--all"], ["commit", "-qm", "Test"]):
        subprocess.run([*git, *command], env=env, check=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], env=env, text=True).strip()
