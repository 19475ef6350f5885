"""Git repositories for tests, whatever the user's configuration."""

import os
import subprocess


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], env=env, text=True)


def commit_all(folder):
    """Commit all of `folder`, making it a repository if need be, and return the commit."""
    for command in (["init", "-q"], ["add", "--all"], ["commit", "-qm", "Test"]):
        git(folder, *command)
    return git(folder, "rev-parse", "HEAD").strip()
