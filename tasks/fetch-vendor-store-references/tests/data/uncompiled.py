"""uncompiled.py FOLDER: prints the modules there that the next Python would have to compile."""

import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path

import next_python  # noqa: F401


class Loader(SourceFileLoader):
    def source_to_code(self, data, path, *args, **options):
        print(Path(path).name)


for file in sorted(Path(sys.argv[1]).rglob("*.py")):
    Loader("module", str(file)).get_code("module")
