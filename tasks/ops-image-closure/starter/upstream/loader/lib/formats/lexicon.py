"""Pronouncing dictionaries: a graph, in which each path from the first state to an end spells an entry.

A state is a run of arcs. An arc is a byte (128: the state's last; 64: ends an entry; 32: has a target;
the rest: the label's length), a label, and the place of its target in two bytes.
"""


def entries(data, at, spelt):
    while True:
        flags = data[at]
        end = at + 1 + (flags & 31)
        word = spelt + data[at + 1 : end]
        if flags & 64:
            yield word
        if flags & 32:
            yield from entries(data, data[end] | data[end + 1] << 8, word)
            end += 2
        if flags & 128:
            return
        at = end


def read(data, job, beside):
    return b"\n".join(sorted(set(entries(data, 0, b""))))
