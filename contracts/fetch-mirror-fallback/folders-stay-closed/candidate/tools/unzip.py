"""unzip.py ARCHIVE FOLDER"""

import os
import stat
import sys
import zipfile

# Without this flag, zipfile reads a name as code page 437.
UTF8 = 0x800

with zipfile.ZipFile(sys.argv[1]) as archive:
    links = {}
    for entry in archive.infolist():
        if not entry.flag_bits & UTF8:
            entry.filename = os.fsdecode(entry.filename.encode("cp437"))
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
