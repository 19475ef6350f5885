"""A machine that has a system's closure and nothing else."""
import re

from . import SPECS


class Fault(Exception):
    pass


def expect(holds, what):
    if not holds:
        raise Fault(f"expected {what}")


class Package:
    def __init__(self, machine, path):
        head, links, filler = [*machine.text(path).split("\n", 2), "", ""][:3]
        expect(head.startswith("package "), f"a package at {path}")
        _, self.name, *self.features = head.split()
        self.spec = SPECS[self.name]
        self.parts = [self.spec, *(self.spec["features"][feature] for feature in self.features)]
        expect(filler == "." * sum(part["size"] for part in self.parts), f"{self.name} as the channel built it")
        self.links = {package.name: package for package in map(machine.package, links.split())}
        for name, *features in (need.split("+") for need in self.all("needs")):
            expect(name in self.links, f"{self.name} to link {name}")
            self.links[name].require(*features, reason=self.name)
        self.commands = {name: known for part in self.parts for name, known in part.get("commands", {}).items()}

    def all(self, field):
        """A field's items, with those that its features add."""
        return [item for part in self.parts for item in part.get(field, ())]

    def require(self, *features, reason="this site"):
        for feature in features:
            expect(feature in self.features, f"{self.name} with {feature}, for {reason}")


class Machine:
    def __init__(self, system, files):
        self.files, self.loaded, self.users, self.running = files, {}, {}, {}
        for path, file in files.items():
            for named in re.findall(r"/nix/store/[\w.+-]+", file.text):
                expect(named in files, f"{named}, which {path[44:]} names, in the closure")
        self.system = self.folder(system)
        self.etc, self.units = self.folder(self.system["etc"]), self.folder(self.system["units"])
        self.init = self.program(self.system["init"], "systemd")
        self.activate()
        for name in self.units:
            if "multi-user.target" in self.unit(name).get("WantedBy", ""):
                self.start(name)

    def text(self, path):
        expect(path in self.files, f"{path} in the closure")
        return self.files[path].text

    def lines(self, path):
        """The words of each line, without comments."""
        return [words for line in self.text(path).splitlines() if (words := line.partition("#")[0].split())]

    def values(self, path, key):
        """The words after `key`, on all the lines that start with it."""
        return [word for first, *rest in self.lines(path) if first == key for word in rest]

    def folder(self, path):
        return dict(self.lines(path))

    def config(self, name):
        expect(name in self.etc, f"/etc/{name}")
        return self.etc[name]

    def package(self, path):
        if path not in self.loaded:
            self.loaded[path] = Package(self, path)
        return self.loaded[path]

    def packages(self, path):
        """The packages in a folder, by their own names."""
        return {package.name: package for package in map(self.package, self.folder(path).values())}

    def program(self, path, *names):
        package = self.package(path)
        expect(package.name in names, f"{' or '.join(names)}, found {package.name}")
        return package

    def command(self, words, search):
        """Runs `NAME` from the first package of `search` that has it, or `PACKAGE/bin/NAME`."""
        home, _, name = words[0].rpartition("/bin/")
        places = [home] if home else filter(None, search.split(":"))
        package = next((each for each in map(self.package, places) if name in each.commands), None)
        expect(package, f"the command {name}")
        for option in "".join(word[1:] for word in words[1:] if word[0] == "-"):
            expect(option in package.commands[name], f"{package.name}'s {name} to know -{option}")
        return [name, *words[1:]]

    def script(self, path, search=""):
        """Runs a script, and gives what it ran."""
        first = self.text(path).partition("\n")[0]
        expect(first.startswith("#!"), f"an interpreter for {path[44:]}")
        shell, ran = self.program(first[2:], "bash", "dash", "mksh"), []
        for words in self.lines(path):
            syntax = "pipefail" if words[0] == "set" else "arrays" if "=(" in words[0] else None
            if words[0].startswith("PATH="):
                search = words[0][5:]
            elif syntax:
                expect(syntax in shell.spec["syntax"], f"a shell with {syntax} for {path[44:]}")
                ran.append(words)
            else:
                ran.append(self.command(words, search))
        return ran

    def activate(self):
        """Accounts come from /etc/passwd, or from a command that reads `NAME UID SHELL` lines.

        Such a command gives each `-` the lowest free number: from 1000 with a shell, and from 400 without.
        """
        if "passwd" in self.etc:
            for name, _, uid, _, _, _, shell in (line.split(":") for line in self.text(self.etc["passwd"]).split()):
                self.users[name] = int(uid), shell
        for name, *given in self.script(self.system["activate"]) if "activate" in self.system else ():
            if name in ("update-users", "sysusers"):
                for user, uid, shell in sorted(self.lines(given[0]), key=lambda line: (line[1] == "-", line[0])):
                    taken = {number for number, _ in self.users.values()}
                    free = (n for n in range(400 if shell == "nologin" else 1000, 9999) if n not in taken)
                    self.users[user] = next(free) if uid == "-" else int(uid), shell

    def unit(self, name):
        expect(name in self.units, f"the unit {name}")
        return dict(line.split("=", 1) for line in self.text(self.units[name]).splitlines() if "=" in line)

    def start(self, name):
        if name not in self.running:
            unit = self.running[name] = self.unit(name)
            for other in unit.get("Requires", "").split():
                self.start(other)
            expect(unit.get("User", "root") in self.users, f"the user of {name}")
            if unit.get("Type") == "dbus":
                self.init.require("bus", reason=name)
            if "ExecStartPre" in unit:
                self.script(unit["ExecStartPre"], unit.get("Path", ""))

    def service(self, name, *programs, user=None):
        """The program of a running service, and its arguments."""
        expect(f"{name}.service" in self.running, f"{name}.service to start")
        unit = self.running[f"{name}.service"]
        expect(unit.get("User") == user, f"{name}.service to run as {user or 'root'}")
        path, *arguments = unit["ExecStart"].split()
        return self.program(path, *programs), *arguments


def converts(packages, source, target):
    """Whether some chain of the packages' steps leads from one format to the other."""
    steps, reached = [step for package in packages for step in package.all("steps")], [source]
    for format in reached:
        reached += {after for before, after in steps if before == format and after not in reached}
    return target in reached
