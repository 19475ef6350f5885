import shutil
from pathlib import Path

import pytest

DATA = Path(__file__).parent / "data"


@pytest.fixture
def frozen(tmp_path):
    """A schema-3 study with every optional field. Never edit it: it must load for ever."""
    return Path(shutil.copy(DATA / "schema-3.json", tmp_path / "summary.json"))
