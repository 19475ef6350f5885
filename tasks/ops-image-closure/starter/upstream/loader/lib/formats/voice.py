"""Recorded speech: segments, each with a type, an order, a count, a number of plays, and its values.

The values are summed up `order` times, from the sample before on the last time, to give the samples.
"""
from itertools import accumulate
from struct import calcsize, pack, unpack_from


def read(data, job, beside):
    samples, at = [0], 0
    while at < len(data):
        kind, order, count, plays = unpack_from("<cBHH", data, at)
        layout = f"<{count}{kind.decode()}"
        values = unpack_from(layout, data, at + 6)
        at += 6 + calcsize(layout)
        for _ in range(order - 1):
            values = accumulate(values)
        if order:
            values = list(accumulate(values, initial=samples[-1]))[1:]
        samples += values * plays
    return pack(f"<{len(samples)}i", *samples)
