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
        if f"slim_{READERS.get(start)}" in globals():
            with open(f"{folder}/{name}", "wb") as file:
                file.write(start + globals()["slim_" + READERS[start]](data))
