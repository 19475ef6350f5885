"""Message catalogues: the name of a catalogue to fall back on, a count, the entries, and their text.

An entry is a message's number, and the place and the length of its text.
"""
from struct import iter_unpack, unpack_from


def messages(data, beside):
    name, _, data = data.partition(b"\0")
    found = messages(beside(name.decode()), beside) if name else {}
    end = 2 + 5 * unpack_from("<H", data)[0]
    for number, place, length in iter_unpack("<HHB", data[2:end]):
        found[number] = data[end + place : end + place + length]
    return found


def read(data, job, beside):
    found = messages(data, beside)
    return b"\0".join(found.get(number, b"?") for number in job.numbers("message"))
