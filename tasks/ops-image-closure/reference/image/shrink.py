import os, re, sys, zlib
from re import *
from base64 import *
from math import *
from array import array
from collections import defaultdict
from functools import cache
from operator import *
from struct import *
from formats import READERS, catalog, font, lexicon, model, sprite

join = b"".join
files, strokes, first = {}, {}, {}
written = defaultdict(lambda: {b"": b"PART"})


def group(pairs):
    groups = defaultdict(tuple)
    for key, value in pairs:
        groups[key] += value,
    return groups.items()


@cache
def superstring(parts):
    def walk(part):
        return walk(part + more) if (more := after.get(part[-8:])) else part

    after = {part[at : at + 8]: part[at + 8 :] for part in parts for at in range(len(part) - 8) if any(part)}
    text = b""
    for part in sorted(map(walk, parts), key=len)[::-1]:
        text += part * (part not in text)
    return text


def shrink_script():
    text = re.sub(r"@(\w+)", r"?letter:\1_letter ?a4:\1", re.sub(r"\?[dt]\S+", "", data.decode()))
    functions = {name: words for name, *words in map(str.split, text.splitlines())}
    names = {}

    def call(word):
        flag, colon, name = word.rpartition(":")
        body = " ".join(map(call, functions[name])) if name in functions else name
        return flag + colon + names.setdefault(body, chr(170 + len(names)))

    yield f"main {call('main')}".encode()
    for body in names:
        yield f"\n{names[body]} {body}".encode()


def shrink_bundle():
    yield b"use ../r\n"
    for year in range(2025, 2045):
        wanted = b"mail backup updates scanner support".split()
        for name in wanted:
            for issuer, start, end, key in findall(rb"\n%s (.*) (.*) (.*) (.*)" % name, data.replace(b"issuing-", folder[:1])):
                if int(start) <= year <= int(end):
                    wanted += {issuer} - {name}
                    written[path if name.isalpha() else "r"][name + b" " + start] = b"%s %s %s %s =%s\n" % (name, issuer, start, end, b64encode(b16decode(key, 1)))
                    break


def shrink_curves():
    for mask, channel, *ys in iter_unpack("BB4098x2048I", data):
        if mask < 3:
            xs = [a := 0]
            while a < 2047:
                a = max(b for b in range(a + 1, 2048)[:70] if all(ys[a] + (ys[b] - ys[a]) * (x - a) // (b - a) == ys[x] for x in range(a + 3 & -4, b, 4)))
                xs += a,
            yield pack("BBH", mask * 9 - 8, channel, len(xs)) + array("H", xs) + array("I", itemgetter(*xs)(ys))


def shrink_firmware():
    memory = join(findall(b"(?s)...(.{1,4096})", data))
    below, start = first.setdefault(folder, memory), 0
    if below != memory:
        yield b"o\t\0fb200.bin"
        start = len(below)
        memory = below + memory
    changes, at = bytes(map(xor, memory, memory[1:])), start + 1
    while at < len(memory):
        # Searching from where these bytes were first seen spares a scan of the whole image.
        size, found = 6, first.setdefault(changes[at : at + 6], at)
        while at + size < len(memory) and ~(found := changes.find(changes[at : at + size], found, at - 1)):
            size += 1
            source = found
        if size > 6:
            if start < at:
                yield pack("<cH", b"w", at - start) + memory[start:at]
            yield pack("<cHI", b"x", size, source | (memory[at] ^ memory[source]) << 24)
            start = at = at + size
        else:
            at += 1


def shrink_font():
    def record(tag, number, payload):
        line = pack("<cHB", tag, number, len(payload)) + payload
        written["f" if tag in b"co" else path][line] = line

    def outline(glyph):
        found = outlines[glyph]
        return found if type(found) is bytes else join(map(outline, found))

    outlines, hints, codes, ligatures = font.load(data, 0, defaultdict(dict)).values()
    glyphs = []
    starts = b"(?=%s)" % b"|".join(escape(outline(glyph)[:4]) for glyph in outlines)
    yield b"b\0\0\4../f"
    for letter in findall("[ -ÿŒœŸ€]", "".join(codes)):
        glyph = codes[letter]
        record(b"c", ord(letter), pack("H", glyph))
        glyphs += glyph,
        if hints[glyph][0] > 9:
            record(b"h", glyph, hints[glyph])
    for (one, other), joined in ligatures.items():
        if one in glyphs and other in glyphs:
            record(b"l", one, pack("2H", other, joined))
            glyphs += joined,
    for glyph in glyphs:
        parts = b""
        for stroke in split(starts, outline(glyph))[1:]:
            number = strokes.setdefault(stroke, 9000 + len(strokes))
            record(b"o", number, stroke)
            parts += pack("H", number)
        record(b"k", glyph, parts)


def shrink_lexicon():
    @cache
    def state(arcs):
        run = join(bytes([((label, target) == arcs[-1]) * 128 + 64 - 32 * bool(target) + len(label)]) + label + bytes(target and state(target)) for label, target in arcs)
        out.extend(run)
        return pack("H", 3 + len(out) - len(run))

    heads, out = {}, bytearray()
    for _, words in group((word[:9], word) for word in lexicon.entries(data, 0, b"")):
        head = os.path.commonprefix(words)
        heads[head] = tuple((word.removeprefix(head), ()) for word in words)
    stems = group((stem := min(filter(head.endswith, heads), key=len), head.removesuffix(stem)) for head in heads)
    kinds = group((prefixes, (stem, heads[stem])) for stem, prefixes in stems)
    return b"\xa0", state(tuple(group((prefix, (b"", arcs)) for prefixes, arcs in kinds for prefix in prefixes))), out


def shrink_catalog():
    english = first.get(base, {})
    found = {n: text for n, text in catalog.messages(data, 0).items() if n % 300 < (150, 80, 100)[n // 300] and text != english.get(n)}
    if folder == b"en":
        first[base] = found
    text = superstring(found.values())
    yield b"../en/%s" % base * bool(english) + pack("<xH", len(found))
    for number, message in found.items():
        yield pack("HHB", number, text.find(message), len(message))
    yield text


def shrink_table():
    def blocks(data):
        return findall(b"(?s).{32}", data[-65536::4])

    name = first.setdefault(folder, base)
    values = superstring(tuple(block for name in files if folder in name.encode() for block in blocks(files[name])))
    yield name * (name != base) + b"\0 \0B"
    for block, high in zip(blocks(data), data[-65535::128]):
        yield pack("HxB", values.find(block), high)
    yield values * (name == base)


def shrink_model():
    yield b"\0"
    for unit, votes in group(
        (pack("<ich64b", bias // (gain := gcd(*weights)), b"b", 1, *[weight // gain for weight in weights]), [gain * vote for vote in votes])
        for bias, _, weights, _, votes in model.units(data, 0)
        if any(votes) and bias + 7.5 * sum(map(abs, weights), sum(weights)) > 0
    ):
        votes = [*map(sum, zip(*votes))]
        scale = gcd(*votes)
        votes = [vote // scale for vote in votes]
        kind = "bhi"[max(map(abs, votes)).bit_length() // 8]
        yield unit + pack("<ch", kind.encode(), scale) + array(kind, votes)


def shrink_voice():
    for attack, period, repeats, silence in findall(rb"(?s).{6}(.{1040})(.{240,}?)(\2+)(\0*)", data):
        attack = array("i", attack)
        for _ in 1, 2:
            attack = [*map(sub, attack, [0, *attack])]
        yield b"b\2\4\1\1\0" + array("b", attack) + pack("cxHH", b"h", len(period) // 4, len(repeats) // len(period) + 1)
        yield array("h", array("i", period))
        yield pack("cxHHx", b"b", 1, len(silence) // 4)


def shrink_sprite():
    pixels = array("I", sprite.read(data, 0, 0)[4:])
    palette = array("I", {*pixels})
    return pack("4H", 240, 192, 12, len(palette)), palette, zlib.compress(bytes(palette.index(pixels[at]) for at in sorted(range(46080), key=lambda at: at % 240 // 12)), 9)


def shrink_magic():
    text = data
    for name, kind in enumerate(sorted({*data.split()[1::2]}), 65):
        text = re.sub(rb"\n(\d*)0 (.*)\n\1[1] \2", rb"\n\1 \2", text.replace(kind, b"%c" % name))
        yield b"= %c %s\n" % (name, kind)
    yield text


def shrink_zone():
    return findall(rb"\n20(?:2[3-9]|3\d|4[0-4]) .*T", data)


for pattern in sys.argv[1:]:
    for source in os.environ["sources"].split():
        for name, at, size in findall(rf"/({pattern}\S*) (.*) (.*)", open(source + "/INDEX").read()):
            files[name] = open(source + "/PACK", "rb").read()[int(at) :][: int(size)]

for path, content in files.items():
    *_, folder, base = path.encode().split(b"/")
    kind, data = content[:4], content[4:]
    written[path][b""] = kind + join(vars()["shrink_" + READERS[kind]]()) if kind in READERS else content
for path, records in written.items():
    open("new", "wb").writelines(map(records.get, sorted(records)))
    os.renames("new", path)
