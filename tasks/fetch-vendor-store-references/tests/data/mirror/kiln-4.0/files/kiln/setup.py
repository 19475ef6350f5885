import sys
from pathlib import Path

Path("kiln/home").write_text(sys.argv[1])
