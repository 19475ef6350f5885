"""require.py FOLDER NAME...: follows a chain of imports as Node does, and prints the last module."""

import sys
from pathlib import Path


def require(importer, name):
    # Node follows links first, and then searches upwards from where the importer really is.
    importer = importer.resolve()
    for folder in (importer, *importer.parents):
        found = folder / "node_modules" / name
        if folder.name != "node_modules" and found.is_dir():
            return found.resolve()
    sys.exit(f"cannot find module '{name}' from {importer}")


module = Path(sys.argv[1])
for name in sys.argv[2:]:
    module = require(module, name)
print((module / "index.js").read_text(), end="")
