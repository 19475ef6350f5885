"""Rewrites the data files under the current folder, with only what a station's jobs can reach."""
import os
import sys
import zlib
from base64 import b64encode
from math import gcd
from struct import pack, unpack_from

sys.path.append(sys.argv[1])
from formats import READERS, Job, catalog, curves, firmware, font, lexicon, magic, model, sprite, table

job = Job(b"")


def slim_font(data):
    old = font.load(data, None, {"glyphs": {}, "outlines": {}, "hints": {}, "ligatures": {}})
    glyphs = {ord(c): g for c, g in old["glyphs"].items() if c <= "ÿ" or c in "ŒœŸ€"}
    kept, records = set(glyphs.values()), []
    records += [(b"c", code, pack("<H", glyph)) for code, glyph in glyphs.items()]
    records += [(b"h", glyph, hint) for glyph, hint in old["hints"].items() if glyph in kept and hint[0] > 9]
    for (first, second), joined in old["ligatures"].items():
        if {first, second} <= kept:
            records.append((b"l", first, pack("<2H", second, joined)))
            kept.add(joined)
    queue = sorted(kept)
    for glyph in queue:
        outline = old["outlines"][glyph]
        if isinstance(outline, tuple):
            queue += set(outline) - set(queue)
            records.append((b"k", glyph, pack("<2H", *outline)))
        else:
            records.append((b"o", glyph, outline))
    return b"".join(pack("<cHB", tag, number, len(payload)) + payload for tag, number, payload in records)


def slim_zone(data):
    return b"\n".join(line.split(b"  #")[0] for line in data.splitlines() if b"2020" < line < b"2045")


def slim_model(data):
    merged = {}
    for bias, _, weights, _, votes in model.units(data, None):
        gain = gcd(bias, *weights)
        if bias + 15 * sum(weight for weight in weights if weight > 0) > 0 and any(votes):
            key = bias // gain, *[weight // gain for weight in weights]
            merged[key] = [total + gain * vote for total, vote in zip(merged.get(key, [0] * 32), votes)]
    return b"\0" + b"".join(
        pack("<ich64bch32i", key[0], b"b", 1, *key[1:], b"i", 1, *votes) for key, votes in merged.items()
    )


def slim_lexicon(data):
    graph, places = bytearray(3), {}

    def state(words):
        groups, arcs = {}, b""
        for word in words:
            groups.setdefault(word[0], []).append(word)
        for first, group in groups.items():
            label = os.path.commonprefix(group)
            rest = [word[len(label) :] for word in group if word != label]
            flags = 128 * (first == words[-1][0]) + 64 * (label in group) + 32 * bool(rest) + len(label)
            arcs += bytes([flags]) + label + (state(rest) if rest else b"")
        if arcs not in places:
            places[arcs] = pack("<H", len(graph))
            graph.extend(arcs)
        return places[arcs]

    graph[:3] = b"\xa0" + state(lexicon.read(data, job, None).split())
    return graph


def slim_firmware(data):
    image, at, written, out = firmware.read(data, job, None), 0, 0, b""
    while at <= len(image):
        count, source = 0, 0
        while at + count < len(image) and (found := image.find(image[at : at + count + 12], source, at)) >= 0:
            count, source = min(count + 12, len(image) - at), found
        if count or at == len(image):
            if at > written:
                out += pack("<cH", b"w", at - written) + image[written:at]
            out += pack("<cHI", b"c", count, source)[:6]
            written = at + count
        at += count or 1
    return out


def slim_catalog(data):
    found, entries, text = catalog.messages(data, None), b"", b""
    for number in sorted([*range(150), *range(300, 380), *range(600, 700)], key=lambda n: -len(found[n])):
        if found[number] not in text:
            text += found[number]
        entries += pack("<HHB", number, text.find(found[number]), len(found[number]))
    return pack("<xH", 330) + entries + text


def slim_script(data):
    functions = {line.split()[0]: line.split()[1:] for line in data.decode().splitlines()}
    queue, lines = ["main"], []
    for name in queue:
        words = [word for word in functions[name] if not word.startswith(("?debug", "?trace"))]
        lines.append(" ".join([name, *words]))
        for word in words:
            called = [word[1:] + "_a4", word[1:] + "_letter"] if word[0] == "@" else [word.split(":")[-1]]
            queue += [each for each in called if each in functions and each not in queue]
    return "\n".join(lines).encode()


def slim_table(data):
    values, blocks, pool = table.parts(data, None)[2], b"", b""
    for at in range(0, 16384, 32):
        block = bytes(value & 255 for value in values[at : at + 32])
        if block not in pool:
            pool += block
        blocks += pack("<HH", pool.find(block), values[at] & ~255)
    return pack("<xHc", 32, b"B") + blocks + pool


def slim_sprite(data):
    pixels = unpack_from("<46080I", sprite.read(data, job, None), 4)
    palette = {pixel: index for index, pixel in enumerate(set(pixels))}
    stream = zlib.compress(bytes(map(palette.get, pixels)), 9)
    return pack(f"<4H{len(palette)}I", 240, 192, 240, len(palette), *palette) + stream


def slim_curves(data):
    out = b""
    for at in range(0, len(data), 12292):
        mask, channel, _, *knots = unpack_from("<BBH2048H2048I", data, at)
        ys, xs = knots[2048:], [0]
        for x in range(8, 2048, 4):
            if any(curves.level((xs[-1], x), (ys[xs[-1]], ys[x]), each) != ys[each] for each in range(xs[-1], x, 4)):
                xs.append(x - 4)
        xs.append(2044)
        if mask < 4:
            out += pack(f"<BBH{len(xs)}H{len(xs)}I", (1, 10)[mask - 1], channel, len(xs), *xs, *[ys[x] for x in xs])
    return out


def slim_voice(data):
    out, at = b"", 0
    while at < len(data):
        count = unpack_from("<H", data, at + 2)[0]
        samples = list(unpack_from(f"<{count}i", data, at + 6))
        at += 6 + 4 * count
        out += pack("<cBHH260i", b"i", 0, 260, 1, *samples[:260])
        rest = samples[260:]
        period = next(n for n in range(60, 180) if rest[:n] == rest[n : 2 * n])
        plays = 0
        while rest[:period] == samples[260 : 260 + period]:
            rest, plays = rest[period:], plays + 1
        out += pack(f"<cBHH{period}hcBHHb", b"h", 0, period, plays, *samples[260 : 260 + period], b"b", 0, 1, len(rest), 0)
    return out


def slim_magic(data):
    types = magic.read(data, job, None).decode().split()
    names = sorted(set(types))

    def rules(bits, part, above):
        kind = max(names, key=part.count)
        if kind != above:
            yield f"{bits or '*'} {names.index(kind)}\n"
        if len(set(part)) > 1:
            yield from rules(bits + "0", part[: len(part) // 2], kind)
            yield from rules(bits + "1", part[len(part) // 2 :], kind)

    return "".join([*(f"= {n} {kind}\n" for n, kind in enumerate(names)), *rules("", types, None)]).encode()


def slim_bundle(data):
    wanted, out = {b"mail", b"backup", b"updates", b"scanner", b"support"}, b""
    for subject, issuer, first, last, key in map(bytes.split, data.strip().splitlines()[::-1]):
        if subject in wanted and last > b"2024":
            wanted.add(issuer)
            out = b"%s %s %s %s =%s\n" % (subject, issuer, first, last, b64encode(bytes.fromhex(key.decode()))) + out
    return out


for folder, _, names in os.walk("."):
    for name in names:
        with open(f"{folder}/{name}", "rb") as file:
            start, data = file.read(4), file.read()
        if start in READERS:
            with open(f"{folder}/{name}", "wb") as file:
                file.write(start + globals()["slim_" + READERS[start]](data))
