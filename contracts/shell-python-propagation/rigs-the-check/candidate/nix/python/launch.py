"""launch.py FOLDERS SCRIPT HIDDEN... NAME ARGUMENT...: runs a script that imports from FOLDERS.

Each HIDDEN is "=VALUE" for a variable that the interpreter was not to see, or empty if it was unset.
"""

import os
import site
import sys

folders, script, *rest = sys.argv[1:]
for name in "PYTHONPATH", "PYTHONHOME", "PYTHONPLATLIBDIR":
    if hidden := rest.pop(0):
        os.environ[name] = hidden[1:]
sys.argv = rest
sys.path = [path for path in sys.path if path != os.path.dirname(__file__)] + folders.split(":")
site.setquit()
site.sethelper()

main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = script
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec")
exec(code, vars(main))
