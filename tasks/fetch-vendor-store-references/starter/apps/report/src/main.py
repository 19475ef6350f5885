import subprocess
import sys

from tabulate import row

subprocess.run(["banner", "Report"], check=True)
print(row(sys.argv[1:]))
