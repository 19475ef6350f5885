import subprocess
import sys

import pruner_version
import tabula


def main():
    print(f"pruner {pruner_version.VERSION} with tabula {tabula.VERSION}", flush=True)
    for script in sys.argv[1:]:
        subprocess.run(["python3", script], check=True)
