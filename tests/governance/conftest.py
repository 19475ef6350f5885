import pytest

from tests.helpers.releases import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def held_out(tmp_path):
    return Project(tmp_path, tasks=5, visibility="private")
