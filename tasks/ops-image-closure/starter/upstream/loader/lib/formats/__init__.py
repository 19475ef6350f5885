"""The vendors' data formats. A file's first four bytes say which it has. Numbers are little-endian."""
import os

READERS = {
    b"#lk\n": "script",
    b"CERT": "bundle",
    b"CURV": "curves",
    b"DICT": "lexicon",
    b"FIRM": "firmware",
    b"FONT": "font",
    b"LSTM": "model",
    b"MESG": "catalog",
    b"MIME": "magic",
    b"SPRT": "sprite",
    b"TRIE": "table",
    b"VOIC": "voice",
    b"ZONE": "zone",
}


class Job(dict):
    """The `field: value` lines of a program's input."""

    def __init__(self, given):
        for line in given.decode().split("\n"):
            field, _, value = line.partition(": ")
            self[field] = value

    def words(self, field):
        return self.get(field, "").split()

    def numbers(self, field):
        return [int(word) for word in self.words(field)]


def meaning(path, job, contents):
    """What a program makes of a file. `contents` gives the bytes at a path."""
    data = contents(path)
    name = READERS.get(data[:4])
    if name is None:
        return b"plain " + data

    def beside(other):
        return contents(os.path.join(os.path.dirname(path), other))[4:]

    result = __import__(f"formats.{name}", fromlist=["read"]).read(data[4:], job, beside)
    return name.encode() + b" " + (result if isinstance(result, bytes) else ascii(result).encode())
