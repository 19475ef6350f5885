"""Fonts: records of a tag, a number and a sized payload. A later record replaces an earlier one."""
from struct import unpack, unpack_from


def load(data, beside, tables):
    at = 0
    while at < len(data):
        tag, number, size = unpack_from("<cHB", data, at)
        payload = data[at + 4 : at + 4 + size]
        at += 4 + size
        if tag == b"b":
            load(beside(payload.decode()), beside, tables)
        elif tag == b"c":
            for step, glyph in enumerate(unpack(f"<{size // 2}H", payload)):
                tables["glyphs"][chr(number + step)] = glyph
        elif tag == b"o":
            tables["outlines"][number] = payload
        elif tag == b"k":
            tables["outlines"][number] = unpack(f"<{size // 2}H", payload)
        elif tag == b"h":
            tables["hints"][number] = payload
        elif tag == b"l":
            second, joined = unpack("<HH", payload)
            tables["ligatures"][number, second] = joined
    return tables


def read(data, job, beside):
    """What a document embeds to set the job's text at its sizes."""
    font = load(data, beside, {"glyphs": {}, "outlines": {}, "hints": {}, "ligatures": {}})

    def outline(glyph):
        found = font["outlines"][glyph]
        return found if isinstance(found, bytes) else b"".join(map(outline, found))

    glyphs = {letter: font["glyphs"].get(letter, 0) for letter in job.get("text", "")}
    embedded = []
    for glyph in glyphs.values():
        hint = font["hints"].get(glyph, b"\0")
        embedded += [outline(glyph), *(hint[1:] for size in job.numbers("size") if size <= hint[0])]
    letters = {}
    for letter, glyph in glyphs.items():
        letters.setdefault(glyph, []).append(letter)
    embedded += sorted(
        (one + other).encode() + outline(joined)
        for (first, second), joined in font["ligatures"].items()
        for one in letters.get(first, ())
        for other in letters.get(second, ())
    )
    return b"\0".join(embedded)
