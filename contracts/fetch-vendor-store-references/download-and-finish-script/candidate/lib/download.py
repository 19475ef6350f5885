import json
import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])
import pyp

mirror, out = Path(sys.argv[2]), Path(os.environ["out"])
out.mkdir()
for entry in json.loads(Path(sys.argv[3]).read_text())["packages"]:
    for file in pyp.files_in(mirror / "{name}-{version}".format(**entry)):
        target = out / file.relative_to(mirror)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
