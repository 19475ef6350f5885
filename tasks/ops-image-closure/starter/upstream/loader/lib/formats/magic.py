"""Types of attachments, by their first twelve bits: `BITS TYPE` lines, of which the longest match wins.

`*` matches all, and `= NAME TYPE` gives a type another name.
"""


def read(data, job, beside):
    lines = [line.split() for line in data.decode().splitlines() if line]
    names = {line[1]: line[2] for line in lines if line[0] == "="}
    rules = [(line[0].strip("*"), names.get(line[1], line[1])) for line in lines if line[0] != "="]
    types = ["application/octet-stream"] * 4096
    for bits, kind in sorted(rules, key=lambda rule: len(rule[0])):
        span = 4096 >> len(bits)
        first = int(bits or "0", 2) * span
        types[first : first + span] = [kind] * span
    return " ".join(types).encode()
