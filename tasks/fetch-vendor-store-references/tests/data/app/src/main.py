import subprocess
from pathlib import Path

import compat
import kiln

print("app", compat.ERA, flush=True)
subprocess.run([Path(kiln.__file__).with_name("helper")], check=True)
