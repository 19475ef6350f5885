"""Makes this machine's Python pass for version 3.99, with bytecode of its own."""

import _frozen_importlib_external as loader
import sys


class Version(tuple):
    major, minor, micro, releaselevel, serial = 3, 99, 0, "final", 0


def cache_from_source(path, *args, _real=loader.cache_from_source, **options):
    cache = _real(path, *args, **options)
    return cache if cache.startswith(sys.base_prefix + "/") else cache.removesuffix("pyc") + "next.pyc"


sys.version_info = Version((3, 99, 0, "final", 0))
loader.cache_from_source = cache_from_source
