"""Sites as customers order them."""
from random import Random

from . import CATALOG, FACTS

APPLIANCES = {
    "gateway": ("firewall", "dns", "web"),
    "storage": ("shares", "printing", "web", "plugins"),
    "kiosk": ("kiosk", "printing", "plugins", "dns"),
    "recorder": ("recorder", "web", "plugins", "firewall"),
}
SERVICE_OF = {"dnssec": "dns", "plain": "web", "snapshots": "shares", "searchable": "recorder"}
LOCALES = [name.removeprefix("locale-") for name in CATALOG["locales"]]
ZONES = CATALOG["zones"]["tzdata"]["zones"] + list(FACTS["zoneLinks"])
WORDS = "ads beacon cdn click count data edge geo img log media metric pixel promo stat sync tag track".split()


class Order(Random):
    def some(self, choices, count):
        return sorted(self.sample(list(choices), count))

    def device(self, kind):
        return (self.choice(FACTS["devices"][kind]) + f"{self.randrange(10000):04}")[:14]

    def command(self):
        name = self.choice(list(FACTS["options"]))
        return f"{name} -{''.join(self.some(FACTS['options'][name], self.randint(1, 2)))}"

    def firewall(self, rare):
        def prefix(n, length=24):
            return f"100.{64 + n // 256}.{n % 256}.0/{length}"

        blocked = []
        for _ in range(24):
            start = self.randrange(4060)
            blocked += [n for n in range(start, start + 34) if self.random() < 0.96]
        wide = [prefix(self.randrange(256) * 16, 20) for _ in range(6)]
        self.shuffle(blocked)
        return {"blocked": [*map(prefix, blocked), *wide], "allowed": [prefix(n) for n in blocked[:10] + self.some(range(4096), 20)]}

    def dns(self, rare):
        names = [f"{self.choice(WORDS)}{self.choice(WORDS)}{n}.example" for n in range(50)]
        for _ in range(600):
            names.append(f"{self.choice(WORDS)}.{self.choice(names[:200])}")
        return {"dnssec": rare("dnssec"), "blocked": self.some(names, 580), "allowed": self.some(names[50:], 24)}

    def web(self, rare):
        routes = {f"/{name}": self.some(FACTS["directives"], 2) for name in self.some(WORDS, 4)}
        return {"tls": not rare("plain"), "routes": routes}

    def plugins(self, rare):
        return {name: self.choice((1, 1, 2, 3)) for name in self.some(FACTS["plugins"], 3)}

    def shares(self, rare):
        return {
            name: {"charset": self.choice(FACTS["charsets"]), "snapshots": rare("snapshots") and self.random() < 0.7}
            for name in self.some(("archive", "cad", "home", "office", "scans", "till"), 4)
        }

    def printing(self, rare):
        printers = {
            name: {
                "languages": self.some(FACTS["printerLanguages"], self.randint(1, 2)),
                "connection": self.choice(("usb", "socket", "socket", "mdns")),
            }
            for name in self.some(("counter", "labels", "office", "stock"), 2)
        }
        return {"documents": self.some(FACTS["documents"], 3), "printers": printers}

    def kiosk(self, rare):
        return {"url": f"https://{self.choice(WORDS)}.example", "styles": self.some(("regular", "bold", "italic", "mono"), 2)}

    def recorder(self, rare):
        def stream():
            return [self.choice(FACTS[part]) for part in ("transports", "video", "audio")]

        cameras = {name: [stream() for _ in range(3)] for name in self.some(("dock", "door", "gate", "hall", "till", "yard"), 4)}
        return {"searchable": rare("searchable"), "cameras": cameras}

    def site(self, appliance, number, rare):
        languages = self.sample(LOCALES, 3)
        users = {
            name: {
                "uid": self.choice((None, None, uid)),
                "key": self.choice(("ed25519", "ed25519", "rsa", "ecdsa")),
                "shell": self.choice(("dash", "mksh")),
            }
            for name, uid in zip(self.some(("ada", "bo", "chen", "dev", "eli", "femi", "gus"), 3), self.sample(range(1000, 1004), 3))
        }
        if rare("fido"):
            users[min(users)]["key"] = "fido"
        if rare("bash"):
            users[max(users)]["shell"] = "bash"
        jobs = {
            name: {"at": f"{self.randrange(24):02}:15", "zone": self.choice(ZONES), "script": [self.command() for _ in range(3)]}
            for name in self.some(("backup", "cleanup", "export", "report", "rotate"), 2)
        }
        for syntax in "set -o pipefail", "targets=(a b)":
            if rare(syntax):
                self.choice(list(jobs.values()))["script"].insert(0, syntax)
        root = {"device": self.device("disk"), "fileSystem": self.choice(("ext4", "ext4", "xfs", "btrfs", "f2fs"))}
        return {
            "appliance": appliance,
            "hostName": f"{appliance}-{number}",
            "hardware": {
                "root": root | {"encrypted": rare("encrypted")},
                "devices": [root["device"], *map(self.device, ("disk", "net", "net", "radio", "media"))],
                "fileSystems": self.some(("ext4", "xfs", "btrfs", "vfat", "exfat", "ntfs3", "nfs"), 2),
            },
            "i18n": {
                "locale": languages[0],
                "formats": self.choice(LOCALES),
                "languages": languages,
                "keymap": self.choice(FACTS["keymaps"]),
            },
            "time": {"zone": self.choice(ZONES), "servers": [f"{name}.time.example" for name in self.some("abcd", 2)], "authenticated": rare("nts")},
            "users": users,
            "ssh": {"port": self.choice((22, 2222, 8022)), "sftp": rare("sftp"), "directory": rare("directory")},
            "tools": [self.command() for _ in range(7)],
            "manuals": not rare("no manuals"),
            "updates": {
                "peers": self.some(FACTS["peers"], 5),
                "until": self.randint(2029, 2036),
                "deltas": rare("deltas"),
                "proxy": "negotiate" if rare("proxy") else "none",
            },
            "jobs": jobs,
        } | {service: getattr(self, service)(rare) for service in APPLIANCES[appliance]}


def draw(seed):
    """Eight sites. Each rare setting is on at one or two of them."""
    order, holders = Order(seed), {}

    def site(number, appliance):
        def rare(setting):
            eligible = [n for n, name in enumerate([*APPLIANCES] * 2) if SERVICE_OF.get(setting) in (None, *APPLIANCES[name])]
            return number in holders.setdefault(setting, order.sample(eligible, min(2, len(eligible) // 2)))

        return order.site(appliance, number, rare)

    return [site(number, appliance) for number, appliance in enumerate([*APPLIANCES] * 2)]
