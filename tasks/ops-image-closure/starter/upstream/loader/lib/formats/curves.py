"""Colour profiles: curves, each with a mask of intents, a channel, a count, its knots' x, and their y.

Between two knots a curve is straight, and rounds down.
"""
from bisect import bisect_right
from struct import unpack_from

INTENTS = ("perceptual", "relative", "saturation", "absolute")


def level(xs, ys, x):
    at = min(bisect_right(xs, x), len(xs) - 1)
    return ys[at - 1] + (ys[at] - ys[at - 1]) * (x - xs[at - 1]) // (xs[at] - xs[at - 1])


def read(data, job, beside):
    """The tone of each 9-bit level of the sensor, for the job's intents."""
    curves, at = {}, 0
    while at < len(data):
        mask, channel, count = unpack_from("<BBH", data, at)
        for bit, intent in enumerate(INTENTS):
            if mask >> bit & 1 and intent in job.words("intent"):
                knots = unpack_from(f"<{count}H{count}I", data, at + 4)
                curves[intent, channel] = knots[:count], knots[count:]
        at += 4 + 6 * count
    return [(key, [level(xs, ys, x) for x in range(0, 2048, 4)]) for key, (xs, ys) in sorted(curves.items())]
