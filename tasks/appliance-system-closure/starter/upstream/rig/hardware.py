"""The kernel finds its disk, and drives every device."""
from fnmatch import fnmatchcase

from . import CATALOG
from .machine import expect

MODULES = CATALOG["modules"]


def driver(device):
    """The module with the longest alias that matches."""
    aliases = ((alias, name) for name, spec in MODULES.items() for alias in spec.get("aliases", ()))
    return max((len(alias), name) for alias, name in aliases if fnmatchcase(device, alias))[1]


class Kernel:
    def __init__(self, machine, folder, *features):
        self.built_in = machine.program(machine.system["kernel"], "linux").all("modules")
        modules = machine.packages(machine.system[folder])
        self.at_hand = {name for name, module in modules.items() if set(features) <= set(module.features)}
        self.where = " ".join([folder, *(f"with {feature}" for feature in features)])

    def lacks(self, name):
        """What keeps a module from loading. A module that is built in needs nothing more."""
        if name in self.built_in:
            return None
        if name not in self.at_hand:
            return name
        spec = MODULES[name]
        missing = [*map(self.lacks, spec.get("depends", ())), *map(self.lacks_any, spec.get("wants", ()))]
        return next(filter(None, missing), None)

    def lacks_any(self, alias):
        providers = (name for name, spec in MODULES.items() if alias in spec.get("aliases", ()))
        return alias if all(map(self.lacks, providers)) else None

    def load(self, devices, aliases):
        for missing in *(self.lacks(driver(device)) for device in devices), *map(self.lacks_any, aliases):
            expect(not missing, f"a module for {missing} that loads, in {self.where}")


def first_stage(machine, site):
    root = site["hardware"]["root"]
    aliases = ["fs-" + root["fileSystem"], *["dm-crypt"] * root["encrypted"]]
    Kernel(machine, "initrd", "early").load([root["device"]], aliases)
    machine.init.require(*["cryptsetup"] * root["encrypted"])


def second_stage(machine, site):
    aliases = ["fs-" + name for name in site["hardware"]["fileSystems"]] + ["net-filter"] * ("firewall" in site)
    Kernel(machine, "modules").load(site["hardware"]["devices"], aliases)


def firmware(machine, site):
    """A driver takes any version in its range. A device whose number is odd is of revision b."""
    files = {file for pack in machine.packages(machine.system["firmware"]).values() for file in pack.all("files")}
    for device in site["hardware"]["devices"]:
        name = driver(device)
        if versions := MODULES[name].get("firmware"):
            stem = f"{name}-{'ab'[int(device[-1]) % 2]}"
            accepted = {f"{stem}-{n}" for n in range(versions["oldest"], versions["newest"] + 1)}
            expect(accepted & files, f"firmware {stem} for {device}")


def device_rules(machine, site):
    """Rules are `PATTERN COMMAND` lines, and the first that matches a device runs. `-` does nothing."""
    rules = machine.lines(machine.config("udev.rules"))
    for device in site["hardware"]["devices"]:
        words = next((words for pattern, *words in rules if fnmatchcase(device, pattern)), ["-"])
        ran = None if words == ["-"] else " ".join(machine.command(words, ""))
        wanted = MODULES[driver(device)].get("setup")
        expect(ran == wanted, f"{device} to be set up by {wanted}, found {ran}")


CHECKS = first_stage, second_stage, firmware, device_rules
