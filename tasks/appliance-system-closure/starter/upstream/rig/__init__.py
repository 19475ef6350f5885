"""The test rig."""
import json
from pathlib import Path

UPSTREAM = Path(__file__).resolve().parent.parent
CATALOG = {file.stem: json.loads(file.read_text()) for file in sorted((UPSTREAM / "catalog").iterdir())}
SPECS = {name: spec for kind in CATALOG.values() for name, spec in kind.items()}
FACTS = json.loads((UPSTREAM / "facts.json").read_text())
