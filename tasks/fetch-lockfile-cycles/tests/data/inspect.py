"""inspect.py MODULES NAMES: prints what each module holds, and what Node would find from it."""

import json
import sys
from pathlib import Path


def require(importer, name):
    for folder in (importer, *importer.parents):
        found = folder / "node_modules" / name
        if folder.name != "node_modules" and found.is_dir():
            return str(found.resolve())
    return None


def text(file):
    return file.read_text().strip() if file.is_file() else None


report = {}
for key, folder in json.loads(sys.argv[1]).items():
    real = Path(folder).resolve()
    report[key] = {
        "real": str(real),
        "source": text(real / "id"),
        "sample": text(real / "test/node_modules/sample/id"),
        "fixed": text(real / "fixed"),
        "finds": {name: require(real, name) for name in sys.argv[2:]},
    }
print(json.dumps(report))
