"""Certificates: lines of `SUBJECT ISSUER FIRST LAST KEY`, or `use FILE`. A key is hex, or `=` and base64."""
from binascii import a2b_base64


def certificates(data, beside):
    for line in data.decode().splitlines():
        words = line.partition("#")[0].split()
        if words and words[0] == "use":
            yield from certificates(beside(words[1]), beside)
        elif words:
            yield words


def read(data, job, beside):
    """The keys from each peer up to its root in each year. The first valid certificate counts."""
    subjects = {}
    for subject, issuer, first, last, key in certificates(data, beside):
        key = a2b_base64(key[1:]) if key[0] == "=" else bytes.fromhex(key)
        subjects.setdefault(subject, []).append((int(first), int(last), issuer, key))

    def chain(subject, year):
        for first, last, issuer, key in subjects.get(subject, ()):
            if first <= year <= last:
                return key if issuer == subject else key + chain(issuer, year)
        return b"untrusted"

    return b"\0".join(chain(peer, year) for peer in job.words("peer") for year in job.numbers("year"))
