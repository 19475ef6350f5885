"""Data for reading, writing and speaking."""
from struct import pack


def font(chance, path):
    def record(tag, number, payload):
        return pack("<cHB", tag, number, len(payload)) + payload

    family = chance.other(path.split("/")[-2])
    strokes = [family.bytes(14 + family.below(22)) for _ in range(36)]
    strokes += [chance.bytes(14 + chance.below(22)) for _ in range(12)]
    codes = [*range(32, 127), *range(160, 384), *range(0x391, 0x3CA), *range(0x410, 0x450), 0x20AC]
    records = []
    for glyph in range(len(codes) + 41):
        if glyph > 130 and chance.below(5) == 0:
            parts = 34 + chance.below(58), len(codes) + 1 + chance.below(10)
            records.append(record(b"k", glyph, pack("<2H", *parts)))
        else:
            outline = b"".join(chance.pick(strokes) for _ in range(3 + chance.below(4)))
            records.append(record(b"o", glyph, outline))
        records.append(record(b"h", glyph, bytes([chance.pick((7, 8, 8, 9, 9, 9, 9, 11))]) + chance.bytes(40)))
    records += [record(b"c", code, pack("<H", glyph)) for glyph, code in enumerate(codes, 1)]
    for joined in range(len(codes) + 11, len(codes) + 41):
        records.append(record(b"l", 1 + chance.below(300), pack("<2H", 1 + chance.below(300), joined)))
    return b"FONT" + b"".join(records)


def lexicon(chance, path):
    endings = [chance.letters(4 + chance.below(6)) for _ in range(24)]
    paradigms = [[chance.pick(endings) for _ in range(4 + chance.below(6))] for _ in range(9)]
    prefixes = [chance.letters(3 + chance.below(4)) for _ in range(8)]
    words = set()
    for _ in range(240):
        stem, paradigm = chance.letters(9 + chance.below(7)), chance.pick(paradigms)
        for prefix in ["", *(chance.pick(prefixes) for _ in range(chance.below(4)))]:
            words.update((prefix + stem + ending).encode() for ending in paradigm)
    *most, last = sorted(words)
    return b"DICT" + b"".join([bytes([64 | len(word)]) + word for word in most]) + bytes([192 | len(last)]) + last


def catalog(chance, path):
    def translation(source):
        prose = source.letters(5000, b"etaoinshrdlu  cm").encode()
        return [prose[at : at + 40 + source.below(60)] for at in [source.below(4900) for _ in range(800)]]

    program = path.rpartition("/")[2]
    english = translation(chance.other("en" + program))
    own = english if "/en/" in path else translation(chance)
    entries, text = [], bytearray()
    for number in range(800):
        message = own[number] if chance.below(5) else english[number]
        entries.append(pack("<HHB", number, len(text), len(message)))
        text += message
    return b"MESG\0" + pack("<H", 800) + b"".join(entries) + text


def table(chance, path):
    script = chance.other(path.split("/")[-2])
    weights = script.bytes(2600) + chance.bytes(500)
    values = []
    for _ in range(512):
        at, base = chance.below(len(weights) // 8 - 4) * 8, chance.below(200) * 256
        values += [base + weight for weight in weights[at : at + 32]] if chance.below(4) else [base] * 32
    blocks = b"".join(pack("<HH", at, 0) for at in range(0, 16384, 256))
    return b"TRIE\0" + pack("<Hc", 256, b"I") + blocks + pack("<16384I", *values)


def script(chance, path):
    def define(name, words):
        lines.append(f"# {chance.letters(70 + chance.below(80), b'etaoinshrdlu  cm')}\n{name} {' '.join(words)}\n")
        return name

    def call(name):
        way = chance.below(12)
        if way == 0:
            define(name + "_a4", [name])
            for paper in "letter", "legal", "a3":
                define(f"{name}_{paper}", [chance.pick(layers[0]), name])
        return ("@", "?debug:", "?trace:", "?letter:")[way] + name if way < 4 else name

    texts = ["'" + chance.letters(20 + chance.below(30)) for _ in range(40)]
    lines, layers = [], []
    layers.append([define("emit_" + chance.letters(12), [chance.pick(texts), chance.pick(texts)]) for _ in range(70)])
    for prefix, count in ("format_", 40), ("render_", 24):
        below = layers[-1]
        layers.append([define(prefix + chance.letters(12), [call(chance.pick(below)) for _ in range(4)]) for _ in range(count)])
    define("main", [call(name) for name in layers[-1][:16]])
    return ("#lk\n" + "".join(lines)).encode()
