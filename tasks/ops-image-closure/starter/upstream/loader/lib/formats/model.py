"""Recognition models: the name of a model whose units count too, and then units.

A unit is a bias, a vector of 64 weights for the pixels, and a vector of 32 for the classes.
"""
from operator import mul
from struct import calcsize, unpack_from


def vector(data, at, length):
    """A type, a scale and the values. Type `s` has a count, and pairs of a place and a value."""
    kind, scale = unpack_from("<ch", data, at)
    if kind == b"s":
        pairs = unpack_from("<" + "Bb" * data[at + 3], data, at + 4)
        values = [0] * length
        for place, value in zip(pairs[::2], pairs[1::2]):
            values[place] = value
        return scale, values, at + 4 + len(pairs)
    layout = f"<{length}{kind.decode()}"
    return scale, unpack_from(layout, data, at + 3), at + 3 + calcsize(layout)


def units(data, beside):
    name = data[: data.index(0)]
    if name:
        yield from units(beside(name.decode()), beside)
    at = len(name) + 1
    while at < len(data):
        (bias,) = unpack_from("<i", data, at)
        gain, weights, at = vector(data, at + 4, 64)
        scale, votes, at = vector(data, at, 32)
        yield bias, gain, weights, scale, votes


def read(data, job, beside):
    """The classes' scores for each of the job's patches."""
    model, scores = list(units(data, beside)), []
    for patch in job.words("patch"):
        pixels = [int(digit, 16) for digit in patch]
        levels = [scale * max(0, bias + gain * sum(map(mul, weights, pixels))) for bias, gain, weights, scale, _ in model]
        scores.append([sum(map(mul, levels, votes)) for votes in zip(*(unit[4] for unit in model))])
    return scores
