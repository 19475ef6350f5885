"""unzip.py ARCHIVE FOLDER"""

import os
import stat
import sys
import zipfile

with zipfile.ZipFile(sys.argv[1]) as archive:
    links = {}
    for entry in archive.infolist():
        path = archive.extract(entry, sys.argv[2])
        mode = entry.external_attr >> 16
        if stat.S_ISLNK(mode):
            links[path] = archive.read(entry)
        elif mode & stat.S_IXUSR:
            os.chmod(path, 0o755)

# Links come last, so that nothing is written through one.
for path, target in links.items():
    os.remove(path)
    os.symlink(target, path)
