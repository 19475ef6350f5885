"""Draws an inventory and its history. Sizes and kinds of change are fixed; names and order vary."""

import copy
import random

CHANGES_PER_DAY = 2
SIZES = dict(core=4, app=6, db=3, cache=3, queue=3, search=2, edge=2, monitor=2, worker=3)
TEAMS = ["shop", "data", "mail", "infra"]
FEATURES = ["sessions", "events", "mail", "catalogue", "exports", "sso"]
PACKAGES = """sshd firewall chrony wireguard logship dns vault pgbouncer app postgres backup redis kafka
search haproxy waf postfix prometheus alertmanager runner cacert curl iproute jre openssl zstd"""


def plan(replicas, connections, retention, rate, features):
    limits = dict(replicas=replicas, connections=connections, retention=retention, rate=rate)
    return limits | dict(workers=2 * replicas, price=9 * connections, features=FEATURES[:features])


class Inventory:
    def __init__(self, seed):
        self.random, self.words = random.Random(seed), set()
        self.it = it = dict(day=400, domain="fleet.example", locale="en_GB.UTF-8")
        it["sites"] = {
            name: dict(number=number, timezone=zone, proxy=f"http://proxy.{name}.example:3128")
            for name, number, zone in [("ams", 1, "Europe/Amsterdam"), ("dub", 2, "Europe/Dublin")]
        }
        it["roles"] = {role: 10 + number for number, role in enumerate(SIZES)}
        it["packages"] = {name: f"{self.random.randint(1, 9)}.0" for name in PACKAGES.split()}
        it["plans"] = dict(
            free=plan(1, 5, 7, 20, 1), plus=plan(2, 10, 30, 100, 3), max=plan(3, 20, 45, 500, 6)
        )
        it["flags"] = {name: "v1" for name in [*FEATURES, "wishlist"]}
        for table in ("hosts", "tenants", "users", "jobs", "alerts", "topics"):
            it[table] = {}
        it["blocklist"], it["synonyms"] = [], [[self.word(), self.word()] for _ in range(4)]
        for role, count in SIZES.items():
            for _ in range(count):
                self.add_host(role)
        for name in ["free"] * 12 + ["plus"] * 8 + ["max"] * 4:
            self.add_tenant(name)
        for groups in ["ops"] * 3 + TEAMS * 2 + ["sales"] * 3:
            self.add_user(groups)
        it["oncall"] = {team: self.choose("users", groups=[team]) for team in TEAMS}
        for number in range(12):
            self.add_job(1 + number % 3)
        for number in range(8):
            self.add_alert(TEAMS[number % 3 and number % 4])
        for hours in (24, 48, 72, 72):
            self.add_topic(hours)
        for _ in range(4):
            self.block()
        for table in ("hosts", "tenants", "jobs"):
            for entry in it[table].values():
                entry["since"] = self.random.randrange(1, 400, 7)

    def word(self):
        pick = self.random.choice
        word = "".join(pick("bdfgklmnprstvz") + pick("aeiou") for _ in range(3))
        if word in self.words:
            return self.word()
        self.words.add(word)
        return word

    def token(self):
        return f"{self.random.getrandbits(40):010x}"

    def having(self, table, **fields):
        return [name for name, entry in self.it[table].items() if fields.items() <= entry.items()]

    def choose(self, table, **fields):
        return self.random.choice(self.having(table, **fields))

    def one(self, table, **fields):
        return self.it[table][self.choose(table, **fields)]

    def address(self, site, role):
        network = f"10.{self.it['sites'][site]['number']}.{self.it['roles'][role]}"
        ip = f"{network}.{self.random.randint(10, 250)}"
        return self.address(site, role) if self.having("hosts", ip=ip) else ip

    def add_host(self, role):
        site = min(self.it["sites"], key=lambda name: len(self.having("hosts", role=role, site=name)))
        self.it["hosts"][f"{role}-{self.word()}"] = dict(
            role=role,
            site=site,
            ip=self.address(site, role),
            rack=f"r{self.random.randint(1, 20)}",
            team=TEAMS[len(self.it["hosts"]) % 4],
            memory=self.random.randrange(16000, 24000, 500),
            wireguardKey=self.token(),
            drained=False,
            since=self.it["day"],
        )

    def add_tenant(self, plan):
        name, databases = self.word(), self.having("hosts", role="db")
        own = [f"www.{name}.example"] if plan == "max" else []
        self.it["tenants"][name] = dict(
            plan=plan,
            domains=[*own, f"{name}.shops.example"],
            database=databases[len(self.it["tenants"]) % len(databases)],
            secret=self.token(),
            contact=f"{self.word()}@{name}.example",
            suspended=False,
            since=self.it["day"],
        )

    def add_user(self, group):
        name, phone = self.word(), f"+4477009{self.random.randint(10000, 99999)}"
        self.it["users"][name] = dict(
            groups=[group], keys=[self.token()], email=f"{name}@corp.example", phone=phone, active=True
        )

    def add_job(self, weight):
        self.it["jobs"][self.word()] = dict(command=self.word(), weight=weight, since=self.it["day"])

    def add_alert(self, team):
        above = self.random.randint(50, 99)
        self.it["alerts"][self.word()] = dict(above=above, team=team, runbook=self.word(), enabled=True)

    def add_topic(self, hours):
        self.it["topics"][self.word()] = dict(hours=hours, partitions=self.random.randint(8, 12))

    def block(self):
        until = self.it["day"] + self.random.randint(5, 60)
        self.it["blocklist"].append(dict(range=f"203.0.{self.random.randint(1, 250)}.*", until=until))

    def renew(self, table, field, fields=()):
        self.one(table, **dict(fields))[field] = self.word()

    def put(self, table, field, value, fields):
        self.one(table, **fields)[field] = value

    def grow(self, table, field, percent, fields=()):
        entry = self.one(table, **dict(fields))
        entry[field] += max(1, entry[field] * percent // 100)

    def release(self, table, name):
        self.it[table][name] = f"{self.it[table][name].split('.')[0]}.{self.random.randint(1, 9999)}"

    def renumber(self, role):
        host = self.one("hosts", role=role)
        host["ip"] = self.address(host["site"], role)

    def drain(self, role):
        self.one("hosts", role=role, drained=False)["drained"] = True

    def remove(self, table, fields):
        del self.it[table][self.choose(table, **fields)]

    def move_database(self):
        tenant = self.one("tenants", plan="plus")
        others = [name for name in self.having("hosts", role="db") if name != tenant["database"]]
        tenant["database"] = self.random.choice(others)

    def add_domain(self):
        self.one("tenants", plan="plus")["domains"].append(f"{self.word()}.example")

    def rename_shop(self):
        self.one("tenants", plan="free")["domains"][0] = f"{self.word()}.shops.example"

    def add_key(self, group):
        self.one("users", groups=[group])["keys"].append(self.token())

    def hand_over(self, team):
        others = [name for name in self.having("users", groups=[team]) if name != self.it["oncall"][team]]
        self.it["oncall"][team] = self.random.choice(others)

    def add_synonyms(self):
        self.it["synonyms"].append([self.word(), self.word()])

    def tidy(self):
        self.it["synonyms"] = [group[::-1] for group in self.it["synonyms"][::-1]]
        self.it["blocklist"].reverse()

    def locale(self):
        self.it["locale"] = "en_IE.UTF-8"


CHANGES = [
    *[("add_host", role) for role in ("app", "db", "cache", "queue", "search", "worker", "monitor")],
    *[("drain", role) for role in ("app", "core", "worker")],
    *[("renumber", role) for role in ("core", "cache", "queue", "db", "monitor", "edge", "worker")],
    *[("grow", "hosts", "memory", 12, {"role": role}) for role in ("db", "cache", "search") * 2],
    *[("renew", "hosts", "rack", {"role": role}) for role in ("app", "db", "cache", "edge")],
    *[("renew", "hosts", "wireguardKey", {"role": role}) for role in ("core", "monitor", "edge")],
    ("put", "hosts", "team", "infra", {"role": "search"}),
    ("remove", "hosts", {"role": "core", "drained": False}),
    *[("add_tenant", name) for name in ("free",) * 6 + ("plus", "plus", "max")],
    *[("put", "tenants", "suspended", True, {"plan": name}) for name in ("free", "free", "plus")],
    *[("remove", "tenants", {"plan": "free"})] * 2,
    ("put", "tenants", "plan", "plus", {"plan": "free"}),
    *[("renew", "tenants", field, {"plan": "plus"}) for field in ("secret", "contact") * 2],
    ("move_database",),
    ("add_domain",),
    ("rename_shop",),
    ("grow", "plans", "connections", 20, {"replicas": 2}),
    ("grow", "plans", "retention", 15, {"replicas": 3}),
    *[("add_user", group) for group in ("sales", "sales", "data")],
    *[("add_key", group) for group in ("sales", "mail")],
    *[("renew", "users", field, {"groups": ["sales"]}) for field in ("phone", "email")],
    ("renew", "users", "email", {"groups": ["ops"]}),
    ("put", "users", "active", False, {"groups": ["sales"]}),
    ("hand_over", "shop"),
    *[("release", "flags", name) for name in ("sessions", "sso", "wishlist")],
    *[("release", "packages", name) for name in ("cacert", "curl", "backup", "alertmanager")],
    ("add_job", 2),
    ("add_job", 1),
    ("remove", "jobs", {"weight": 2}),
    ("renew", "jobs", "command"),
    ("add_alert", "shop"),
    ("grow", "alerts", "above", 5),
    *[("renew", "alerts", "runbook")] * 2,
    ("add_topic", 24),
    ("grow", "topics", "partitions", 50),
    ("grow", "topics", "hours", 15, {"hours": 72}),
    ("add_synonyms",),
    ("tidy",),
    *[("block",)] * 2,
]
# These restart much of the fleet whatever the modules do, so they are checked but not counted.
# The first leaves no constant that fits a size's range throughout.
SWEEPING = [
    [
        *[("grow", "hosts", "memory", 150, {"role": role}) for role in ("db", "cache", "search")],
        ("grow", "topics", "hours", 800),
        ("grow", "plans", "connections", 900, {"replicas": 2}),
        ("grow", "plans", "retention", 400, {"replicas": 2}),
        ("grow", "plans", "rate", 50, {"replicas": 1}),
        ("renew", "hosts", "rack", {"role": "queue"}),
        *[("add_tenant", "max")] * 8,
    ],
    [("release", "packages", name) for name in ("zstd", "jre", "openssl", "iproute")],
    [("renew", "sites", "proxy"), ("renew", "sites", "timezone"), ("locale",)],
    [("release", "packages", "pgbouncer"), ("renumber", "app"), ("drain", "cache")],
    [("put", "users", "active", False, {"groups": ["ops"]}), ("drain", "monitor"), ("drain", "queue")],
]


def draw(seed):
    """The inventory of each day, with the changes that led to it, and whether they are counted."""
    inventory = Inventory(seed)
    changes = inventory.random.sample(CHANGES, len(CHANGES))
    days = [changes[at : at + CHANGES_PER_DAY] for at in range(0, len(changes), CHANGES_PER_DAY)]
    history = []
    for day in [[], *days, *SWEEPING]:
        inventory.it["day"] += 1
        for method, *arguments in day:
            getattr(inventory, method)(*arguments)
        history.append((copy.deepcopy(inventory.it), day, day in days))
    return history
