"""Data for scanners, screens and speakers."""
import zlib
from itertools import accumulate
from struct import pack, unpack


def firmware(chance, path):
    maker = chance.other("controller")
    routines = [maker.bytes(12 + maker.below(70)) for _ in range(260)]
    routines += [chance.bytes(12 + chance.below(70)) for _ in range(60)]
    modules = [b"".join(chance.pick(routines) for _ in range(4 + chance.below(12))) for _ in range(90)]
    image = b""
    for _ in range(330):
        mask = chance.below(256) * (chance.below(4) == 0)
        image += chance.pick(modules).translate(bytes(byte ^ mask for byte in range(256)) if mask else None)
        image += b"\xff" * (-len(image) % 128)
    pages = (image[at : at + 4096] for at in range(0, len(image), 4096))
    return b"FIRM" + b"".join(pack("<cH", b"w", len(page)) + page for page in pages)


def curves(chance, path):
    records = []
    for channel in range(3):
        shapes = []
        for _ in range(3):
            slopes = []
            while len(slopes) < 2048:
                slopes += [chance.below(900)] * (4 + chance.below(50))
            shapes.append([y // 7 for y in accumulate(slopes[:2048])])
        for bit, ys in enumerate([*shapes, shapes[1]]):
            records.append(pack("<BBH2048H2048I", 1 << bit, channel, 2048, *range(2048), *ys))
    return b"CURV" + b"".join(records)


def sprite(chance, path):
    colours = [chance.bytes(3) + b"\xff" for _ in range(90)]
    tiles = []
    for _ in range(40):
        inks = [chance.pick(colours) for _ in range(3)]
        tiles.append([b"".join(inks[byte % 3] for byte in chance.bytes(8 + chance.below(5))) for _ in range(12)])
    rows = []
    for _ in range(16):
        band = [chance.pick(tiles) for _ in range(20)]
        for row in range(12):
            for tile in band:
                rows += [tile[row], *(chance.bytes(3) + b"\0" for _ in range(12 - len(tile[row]) // 4))]
    return b"SPRT" + pack("<4H", 240, 192, 240, 0) + zlib.compress(b"".join(rows), 0)


def voice(chance, path):
    segments = []
    for _ in range(60):
        count = 60 + chance.below(120)
        attack = accumulate(accumulate(unpack("<260b", chance.bytes(260))))
        period = list(accumulate(unpack(f"<{count}b", chance.bytes(count))))
        samples = [*attack, *period * (2 + chance.below(6)), *[0] * chance.below(300)]
        segments.append(pack(f"<cBHH{len(samples)}i", b"i", 0, len(samples), 1, *samples))
    return b"VOIC" + b"".join(segments)


def model(chance, path):
    def trained(source):
        weights = unpack("<64b", source.bytes(64))
        votes = [0] * 32
        for _ in range(source.pick((3, 6, 40))):
            votes[source.below(32)] = source.below(100) - 50
        return -15 * sum(weights) // 2 + source.below(900), weights, votes

    stem = chance.other("latin")
    units = [trained(stem) for _ in range(22)] + [trained(chance) for _ in range(20)]
    for _ in range(86):
        (bias, weights, votes), fate = trained(chance), chance.below(5)
        if fate == 0:
            votes = [0] * 32
        elif fate < 3:
            bias = -15 * sum(weight for weight in weights if weight > 0) - chance.below(500)
        else:
            bias, weights, _ = chance.pick(units[22:42])
        units.append((bias, weights, votes))
    records = []
    for bias, weights, votes in sorted(units, key=lambda _: chance.random()):
        gain = 300 + chance.below(200)
        values = [gain * bias, b"q", 1, *[gain * weight for weight in weights], b"q", 1, *votes]
        records.append(pack("<ich64qch32q", *values))
    return b"LSTM\0" + b"".join(records)
