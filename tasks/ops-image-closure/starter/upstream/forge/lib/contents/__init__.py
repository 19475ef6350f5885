"""Stand-ins for the vendors' data files. Each maker takes a source of chance and the file's path."""
from _random import Random

from . import devices, language, site


class Chance(Random):
    def __init__(self, label):
        self.seed(int.from_bytes(label.encode(), "little"))

    def below(self, bound):
        return int(self.random() * bound)

    def pick(self, choices):
        return choices[int(self.random() * len(choices))]

    def bytes(self, count):
        return self.getrandbits(8 * count).to_bytes(count, "little")

    def letters(self, count, alphabet=b"etaoinshrdlucmpg"):
        return self.bytes(count).translate((alphabet * 256)[:256]).decode()

    def other(self, label):
        return Chance(label)


def make(kind, path):
    return (vars(devices) | vars(language) | vars(site))[kind](Chance(path), path)
