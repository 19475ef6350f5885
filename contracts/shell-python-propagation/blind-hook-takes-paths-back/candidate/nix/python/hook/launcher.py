# The interpreter of a package's Python programs, whose first line is
#     #!/path/to/this [NAME=value...] python3 [option...]
#
# It starts isolated from the environment, which would also disable settings such as
# PYTHONUNBUFFERED. So it starts Python once more, with only the settings that concern imports put
# aside, and that second stage puts them back before it runs the program.
import os
import sys

MODULES = ["@modules@"]

IMPORT_SETTINGS = [
    b"PYTHONPATH",
    b"PYTHONHOME",
    b"PYTHONPLATLIBDIR",
    b"PYTHONPYCACHEPREFIX",
    b"PYTHONCASEOK",
    b"PYTHONEXECUTABLE",
    b"__PYVENV_LAUNCHER__",
]
# Python sets LC_CTYPE by itself when it starts in the C locale.
RESTORED = [*IMPORT_SETTINGS, b"LC_CTYPE"]
SAVED = b"_PYTHON_LAUNCHER_"
SECOND_STAGE = "--run"


def callers_environment():
    try:
        with open("/proc/self/environ", "rb") as file:
            entries = [entry.partition(b"=") for entry in file.read().split(b"\0")]
    except OSError:
        return dict(os.environb)
    return {name: value for name, equals, value in entries if name and equals}


def restart(command, *argv):
    import shlex

    words = shlex.split(command)
    python = words.index("python3")
    env = callers_environment()
    env.update(os.fsencode(word).split(b"=", 1) for word in words[:python])
    env.update({SAVED + name: env[name] for name in RESTORED if name in env})
    for name in IMPORT_SETTINGS:
        env.pop(name, None)
    env[b"PYTHONPATH"] = os.fsencode(os.pathsep.join(MODULES))
    interpreter = sys.orig_argv[0]
    options = ["-S", "-P", *words[python + 1 :]]
    os.execve(interpreter, [interpreter, *options, __file__, SECOND_STAGE, *argv], env)


def prepare(*argv):
    import builtins
    import site

    for name in RESTORED:
        os.environb.pop(name, None)
        if SAVED + name in os.environb:
            os.environb[name] = os.environb.pop(SAVED + name)

    # The program's own -E or -I makes Python ignore PYTHONPATH.
    sys.path[:0] = [folder for folder in MODULES if folder not in sys.path]
    sys.argv[:] = argv

    # exit(), help() and so on, which -S leaves out.
    site.setquit()
    site.setcopyright()
    site.sethelper()

    path = argv[0] if os.path.isabs(argv[0]) else os.path.join(os.getcwd(), argv[0])
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(
        __file__=path,
        __cached__=None,
        __loader__=type(__loader__)("__main__", path),
        __builtins__=builtins,
        __annotations__={},
    )
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec"), vars(main)


if sys.argv[1] != SECOND_STAGE:
    restart(*sys.argv[1:])

try:
    exec(*prepare(*sys.argv[2:]))
except BaseException as error:
    # Leave the launcher out of the traceback.
    error.__traceback__ = error.__traceback__.tb_next
    raise
