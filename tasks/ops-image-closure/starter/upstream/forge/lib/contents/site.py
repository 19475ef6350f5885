"""Data about places, peers and files."""


def zone(chance, path):
    area = chance.other(path.split("/")[-2])
    offset, name = 3600 * (chance.below(3) - 1), chance.letters(3).upper()
    spring, autumn, lines = area.below(7), area.below(7), ["ZONE"]
    for year in range(1900, 2200):
        if chance.below(12):
            shift = year + year // 4
            lines.append(f"{year} 3 {31 - (shift + spring) % 7} {offset + 3600} {name}ST  # summer time")
            lines.append(f"{year} 10 {31 - (shift + autumn) % 7} {offset} {name}T  # standard time")
    return "\n".join(lines).encode()


def magic(chance, path):
    kinds = [f"{chance.pick(('application', 'image', 'text'))}/vnd.{chance.letters(16)}" for _ in range(30)]
    types = [kinds[0]] * 4096
    for length in sorted(3 + chance.below(10) for _ in range(1100)):
        span = 4096 >> length
        first = chance.below(1 << length) * span
        types[first : first + span] = [chance.pick(kinds)] * span
    return ("MIME\n" + "".join([f"{bits:012b} {kind}\n" for bits, kind in enumerate(types)])).encode()


def bundle(chance, path):
    def issue(source, subjects, issuers):
        for subject in subjects:
            for first, last in (2012, 2018 + source.below(22)), (2015 + source.below(12), 2040 + source.below(12)):
                issuer = source.pick(issuers) if issuers else subject
                lines.append(f"{subject} {issuer} {first} {last} {source.bytes(256).hex()}\n")

    roots, middles = [f"root-{n}" for n in range(12)], [f"issuing-{n}" for n in range(20)]
    peers = "mail backup updates scanner support shop proxy catalogue payments printers wiki vpn".split()
    lines = []
    issue(chance.other("roots"), roots, None)
    issue(chance.other(path.split("/")[-2]), middles, roots)
    issue(chance, peers, middles)
    return ("CERT\n" + "".join(lines)).encode()
