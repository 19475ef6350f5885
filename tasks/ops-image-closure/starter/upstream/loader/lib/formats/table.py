"""Character tables: a value for each of 16,384 characters, in blocks of equal length.

After the name of a table whose values come before this one's: the blocks' length, the values' type,
each block's place among the values and a number to add to them, and the values.
"""
from struct import calcsize, iter_unpack, pack, unpack, unpack_from

CHARACTERS = 16384


def parts(data, beside):
    name, _, data = data.partition(b"\0")
    length, kind = unpack_from("<Hc", data)
    end = 3 + 4 * (CHARACTERS // length)
    values = unpack(f"<{(len(data) - end) // calcsize('<' + kind.decode())}{kind.decode()}", data[end:])
    inherited = parts(beside(name.decode()), beside)[2] if name else ()
    return length, iter_unpack("<HH", data[3:end]), inherited + values


def read(data, job, beside):
    length, blocks, values = parts(data, beside)
    return pack(f"<{CHARACTERS}I", *[value + add for at, add in blocks for value in values[at : at + length]])
