"""What must be true of the running services after each deployment."""

import math
from collections import Counter
from fnmatch import fnmatchcase

EVERYWHERE = "sshd firewall chrony wireguard logship"
ROLES = {
    "core": "dns",
    "app": "vault pgbouncer",
    "db": "postgres backup",
    "cache": "redis",
    "queue": "kafka",
    "search": "search",
    "edge": "haproxy waf postfix",
    "monitor": "prometheus alertmanager",
    "worker": "runner",
}
# The port of a role, and the roles that connect to it.
CLIENTS = {
    "db": ("5432", "app worker"),
    "cache": ("6379", "app"),
    "queue": ("9092", "app worker queue"),
    "search": ("9200", "app search"),
    "app": ("20000-20099", "edge"),
}
CACHE_SLOTS = 32
RULES = {}


class Unacceptable(Exception):
    pass


def expect(condition, what):
    if not condition:
        raise Unacceptable(f"expected {what}")


def same(what, found, wanted):
    found, wanted = set(found), set(wanted)
    if found != wanted:
        missing, extra = sorted(wanted - found)[:3], sorted(found - wanted)[:3]
        raise Unacceptable(f"expected the right {what}, found {missing} missing and {extra} extra")


def distinct(what, values, allowed):
    for value, count in Counter(values).items():
        expect(count == 1 and value in allowed, f"distinct {what} in {allowed}, found {value}")


def balanced(what, loads, slack):
    most = math.ceil(sum(loads.values()) / len(loads) * slack)
    expect(max(loads.values()) <= most, f"at most {most} {what} on a host, found {loads}")


class Probe:
    """One running service, as a rule sees it."""

    def __init__(self, fleet, hostname, service):
        self.fleet, self.hostname, self.host = fleet, hostname, fleet.hosts[hostname]
        self.service, self.instance = service, service.name.partition("@")[2]

    def all(self, directive):
        return [tuple(words) for words in self.service.settings.get(directive, [])]

    def words(self, directive):
        return [word for line in self.all(directive) for word in line]

    def one(self, directive):
        (word,) = self.words(directive)
        return word

    def lines(self, directive, wanted):
        same(directive, self.all(directive), (tuple(map(str, line)) for line in wanted))

    def equals(self, directive, wanted):
        same(directive, [self.one(directive)], [str(wanted)])

    def between(self, directive, low, high):
        found = int(self.one(directive))
        expect(low <= found <= high, f"{directive} from {low:.0f} to {high:.0f}, found {found}")

    def reaches(self, address):
        known = self.fleet.by_address if self.service.daemon.resolves else self.fleet.by_ip
        expect(address in known, f"the address of a host, found {address}")
        return known[address]

    def peers(self, directive):
        return {self.reaches(address) for address in self.words(directive)}

    def admits(self, patterns):
        expect(all(pattern.startswith("10.") for pattern in patterns), "only addresses in 10.*")
        return {n for ip, n in self.fleet.by_ip.items() if any(fnmatchcase(ip, p) for p in patterns)}


class Fleet:
    def __init__(self, inventory, running):
        self.inventory, self.hosts = inventory, inventory["hosts"]
        self.tenants = {n: t for n, t in inventory["tenants"].items() if not t["suspended"]}
        self.users = {n: u for n, u in inventory["users"].items() if u["active"]}
        self.by_ip = {host["ip"]: name for name, host in self.hosts.items()}
        self.by_address = self.by_ip | {f"{name}.{inventory['domain']}": name for name in self.hosts}
        self.probes = {}
        for name, services in running.items():
            for service in services.values():
                self.probes.setdefault(service.kind, []).append(Probe(self, name, service))

    def role(self, roles):
        return {name for name, host in self.hosts.items() if host["role"] in roles.split()}

    def serving(self, roles):
        return {name for name in self.role(roles) if not self.hosts[name]["drained"]}

    def placed(self, hostname):
        return {app.instance for app in self.probes["app"] if app.hostname == hostname}

    def plan(self, tenant):
        return self.inventory["plans"][self.tenants[tenant]["plan"]]

    def stored(self, hostname):
        return {name for name, tenant in self.tenants.items() if tenant["database"] == hostname}

    def blocked(self):
        entries = self.inventory["blocklist"]
        return {entry["range"] for entry in entries if entry["until"] > self.inventory["day"]}

    def members(self, *groups):
        return {name: user for name, user in self.users.items() if {*groups} & {*user["groups"]}}


def rule(function):
    RULES[function.__name__] = function
    return function


def basics(s, fleet):
    unit, daemon, versions = s.service.unit, s.service.daemon, fleet.inventory["packages"]
    same("package", [unit["package"]], [f"{s.service.kind}-{versions[s.service.kind]}"])
    for tool in daemon.tools.split():
        first = [entry for entry in unit["path"] if entry.startswith(f"{tool}-")][:1]
        same("path", first, [f"{tool}-{versions[tool]}"])
    site = fleet.inventory["sites"][s.host["site"]]
    variables = {
        "TZ": site["timezone"],
        "HTTPS_PROXY": site["proxy"],
        "LANG": fleet.inventory["locale"],
        "SSL_CERT_FILE": f"cacert-{versions['cacert']}",
    }
    for name in daemon.variables.split():
        same(name, [unit["environment"].get(name, "")], [variables[name]])


@rule
def sshd(s, fleet):
    allowed = s.words("allow")
    keys = [line[:2] for line in s.all("key") if line[0] in allowed]
    users = fleet.members("ops", s.host["team"]).items()
    same("keys", keys, [(name, key) for name, user in users for key in user["keys"]])


@rule
def firewall(s, fleet):
    port, roles = CLIENTS.get(s.host["role"], (None, ""))
    same("open ports", [line[0] for line in s.all("accept")], filter(None, [port, "9100"]))
    for number, clients in ((port, roles), ("9100", "monitor")):
        patterns = [line[1] for line in s.all("accept") if line[0] == number]
        same(f"clients of {number}", s.admits(patterns), fleet.role(clients))
    # Only the edge has a public address.
    if s.host["role"] == "edge":
        same("denied ranges", s.words("deny"), fleet.blocked())


@rule
def chrony(s, fleet):
    servers = s.peers("server")
    expect(servers <= fleet.role("core monitor") - {s.hostname}, "other core or monitor hosts")
    expect(len(servers & fleet.serving("core monitor")) >= 2, "two servers that are not drained")


@rule
def wireguard(s, fleet):
    def calls(client, server):
        roles = CLIENTS.get(server["role"], ("", ""))[1].split()
        return client["role"] in roles and client["site"] != server["site"]

    peers = {s.reaches(address): key for address, key in s.all("peer")}
    for name, host in fleet.hosts.items():
        expect(name in peers or not (calls(host, s.host) or calls(s.host, host)), f"the peer {name}")
        expect(peers.get(name, host["wireguardKey"]) == host["wireguardKey"], f"the key of {name}")


@rule
def logship(s, fleet):
    for name in [*ROLES[s.host["role"]].split(), *(f"app@{t}" for t in fleet.placed(s.hostname))]:
        expect(any(fnmatchcase(name, p) for p in s.words("follow")), f"it to follow {name}")
    labels = dict(s.all("label"))
    expect(all(labels.get(key) == s.host[key] for key in ("site", "team")), "its site and team")
    expect(s.peers("relay") <= fleet.role("monitor"), "monitors as relays")
    expect(s.peers("relay") & fleet.serving("monitor"), "a relay that is not drained")


@rule
def dns(s, fleet):
    s.lines("record", [(name, host["ip"]) for name, host in fleet.hosts.items()])


@rule
def vault(s, fleet):
    s.lines("secret", [(name, fleet.tenants[name]["secret"]) for name in fleet.placed(s.hostname)])


@rule
def pgbouncer(s, fleet):
    routes = {tenant: s.reaches(address) for tenant, address in s.all("route")}
    for name in fleet.placed(s.hostname):
        expect(routes.get(name) == fleet.tenants[name]["database"], f"a route for {name}")
    needed = sum(fleet.plan(name)["connections"] for name in fleet.placed(s.hostname))
    s.between("pool", needed, 3 * needed + 60)


@rule
def app(s, fleet):
    tenant, plan = fleet.tenants[s.instance], fleet.plan(s.instance)
    s.equals("secret", tenant["secret"])
    s.equals("workers", plan["workers"])
    flags = dict(s.all("flag"))
    for name in plan["features"]:
        same(f"flag {name}", [flags.get(name, "")], [fleet.inventory["flags"][name]])
    # An app learns the rest of a cluster from any member that answers.
    for feature, role in (("sessions", "cache"), ("events", "queue"), ("catalogue", "search")):
        if feature in plan["features"]:
            known = {fleet.by_address.get(address) for address in s.words(role)}
            expect(known & fleet.serving(role), f"a {role} host that is not drained")
    if "mail" in plan["features"]:
        s.equals("sender", tenant["domains"][0])


@rule
def postgres(s, fleet):
    stored = fleet.stored(s.hostname)
    needed = 20 + sum(fleet.plan(t)["connections"] * fleet.plan(t)["replicas"] for t in stored)
    s.between("max_connections", needed, 2 * needed)
    s.between("shared_buffers", s.host["memory"] * 0.18, s.host["memory"] * 0.35)
    s.lines("role", [(name,) for name in [*stored, *fleet.members("data")]])
    same("clients", s.admits(s.words("hba")), fleet.role("app worker"))


@rule
def backup(s, fleet):
    stored = fleet.stored(s.hostname)
    plans = [fleet.plan(name)["retention"] for name in stored]
    s.between("keep_days", max(plans, default=0), 2 * max(plans, default=7) + 30)
    patterns = s.words("dump")
    for name in stored:
        expect(any(fnmatchcase(name, pattern) for pattern in patterns), f"a dump of {name}")


@rule
def redis(s, fleet):
    s.between("maxmemory", s.host["memory"] * 0.5, s.host["memory"] * 0.85)
    others = fleet.role("cache") - {s.hostname}
    expect({fleet.by_ip.get(address) for address in s.words("meet")} & others, "a host to meet")


@rule
def kafka(s, fleet):
    ids = {broker.hostname: broker.one("id") for broker in fleet.probes["kafka"]}
    voters = {s.reaches(address): number for number, address in s.all("voter")}
    expect(len(voters) >= 3 and voters.items() <= ids.items(), "three brokers, by id, as voters")
    same("voters", voters.values(), [line[0] for line in fleet.probes["kafka"][0].all("voter")])
    s.equals("rack", s.host["rack"])
    hours = max(topic["hours"] for topic in fleet.inventory["topics"].values())
    s.between("retention_hours", hours, 2 * hours)
    needed = 64 * sum(topic["partitions"] for topic in fleet.inventory["topics"].values())
    s.between("heap", needed, s.host["memory"] * 0.6)


@rule
def search(s, fleet):
    seeds = {fleet.by_ip.get(address) for address in s.words("seed")}
    expect(seeds & (fleet.role("search") - {s.hostname}), "another search host as a seed")
    s.between("heap", min(s.host["memory"] * 0.3, 12000), min(s.host["memory"] * 0.55, 31000))
    groups = [" ".join(sorted(group)) for group in fleet.inventory["synonyms"]]
    same("synonyms", [" ".join(sorted(line)) for line in s.all("synonym")], groups)


@rule
def haproxy(s, fleet):
    found = [(tenant, s.reaches(address), port) for tenant, address, port in s.all("backend")]
    same("backends", found, [(a.instance, a.hostname, a.one("port")) for a in fleet.probes["app"]])
    # The first line that fits wins. A `site` line with only a pattern takes the tenant's name from
    # the domain's first label. A suspended tenant has no backend, so its lines do not matter.
    for name, tenant in fleet.tenants.items():
        for domain in tenant["domains"]:
            fits = [line for line in s.all("site") if fnmatchcase(domain, line[0])]
            expect(fits and [*fits[0], domain.split(".")[0]][1] == name, f"{domain} to reach {name}")
    needed = 500 * len(fleet.probes["app"])
    s.between("maxconn", needed, 1.5 * needed)


@rule
def waf(s, fleet):
    limits = {name: fleet.inventory["plans"][name]["rate"] for name in fleet.inventory["plans"]}
    stated = dict(s.all("limit"))
    for name, tenant in fleet.tenants.items():
        found = stated.get(name, stated.get("default", ""))
        same(f"limit of {name}", [found], [str(limits[tenant["plan"]])])
    # The firewall drops blocked ranges first, so only a range that is no longer blocked does harm.
    expect({*s.words("block")} <= fleet.blocked(), "no range that is not blocked")


@rule
def postfix(s, fleet):
    senders = [name for name in fleet.tenants if "mail" in fleet.plan(name)["features"]]
    for name in senders:
        domain = fleet.tenants[name]["domains"][0]
        expect(any(fnmatchcase(domain, p) for p in s.words("sign")), f"it to sign for {domain}")
    known = {domain for tenant in fleet.inventory["tenants"].values() for domain in tenant["domains"]}
    expect({*s.words("sign")} <= known | {"*.shops.example"}, "it to sign only for tenants")
    s.lines("alias", [("root", user["email"]) for user in fleet.members("ops").values()])
    same("senders", s.admits(s.words("trust")), fleet.role("app worker monitor"))


@rule
def prometheus(s, fleet):
    alerts = fleet.inventory["alerts"].items()
    found = [line[:2] for line in s.all("rule")]
    same("rules", found, [(name, str(alert["above"])) for name, alert in alerts if alert["enabled"]])
    needed = 40 * len(s.words("target"))
    s.between("cache", needed, 2 * needed + 400)


@rule
def alertmanager(s, fleet):
    phones, routes = dict(s.all("receiver")), dict(s.all("route"))
    for name, alert in fleet.inventory["alerts"].items():
        if alert["enabled"]:
            found = phones.get(routes.get(name, routes.get("default")), "")
            user = fleet.inventory["users"][fleet.inventory["oncall"][alert["team"]]]
            same(f"phone for {name}", [found], [user["phone"]])


@rule
def runner(s, fleet):
    for name, command in s.all("job"):
        same(f"command of {name}", [command], [fleet.inventory["jobs"][name]["command"]])


def together(fleet):
    def on(kind, value):
        return {s.hostname: value(s) for s in fleet.probes[kind]}

    def shared(what, role, held, wanted, slack, weight=lambda item: 1):
        """Each item is on one host, none on a drained one, and no host has too much."""
        items = [item for own in held.values() for item in own]
        same(what, items, wanted)
        expect(len(items) == len(set(items)), f"each of the {what} once")
        loads = {name: sum(map(weight, held[name])) for name in sorted(fleet.serving(role))}
        expect(all(name in loads for name in held if held[name]), f"no {what} on a drained host")
        balanced(what, loads, slack)

    for name in fleet.tenants:
        hosts = {s.hostname for s in fleet.probes["app"] if s.instance == name}
        expect(hosts <= fleet.serving("app"), f"{name} only on app hosts that are not drained")
        expect(len(hosts) == fleet.plan(name)["replicas"], f"as many replicas of {name} as its plan has")
        sites = {fleet.hosts[host]["site"] for host in hosts}
        expect(len(sites) >= min(2, len(hosts)), f"replicas of {name} in two sites")
    balanced("apps", {name: len(fleet.placed(name)) for name in sorted(fleet.serving("app"))}, 1.4)
    for name in sorted(fleet.role("app")):
        ports = [int(s.one("port")) for s in fleet.probes["app"] if s.hostname == name]
        distinct(f"ports on {name}", ports, range(20000, 20100))
    # A tenant's files are on shared storage, so its replicas have one uid.
    uids = {(s.instance, int(s.one("uid"))) for s in fleet.probes["app"]}
    expect(len(uids) == len(fleet.tenants), "one uid for each tenant")
    distinct("uids", [uid for _, uid in uids], range(3000, 3200))

    distinct("server ids", on("postgres", lambda s: int(s.one("server_id"))).values(), range(1, 64))
    distinct("backup hours", on("backup", lambda s: int(s.one("hour"))).values(), range(8))
    distinct("broker ids", on("kafka", lambda s: int(s.one("id"))).values(), range(1, 32))
    slots = on("redis", lambda s: s.words("slot"))
    shared("slots", "cache", slots, map(str, range(CACHE_SLOTS)), 1.6)
    targets = on("prometheus", lambda s: [s.reaches(address) for address in s.words("target")])
    shared("targets", "monitor", targets, fleet.hosts, 1.3)
    jobs = fleet.inventory["jobs"]
    held = on("runner", lambda s: [line[0] for line in s.all("job")])
    shared("jobs", "worker", held, jobs, 1.4, lambda name: jobs[name]["weight"])


def accept(inventory, running):
    fleet = Fleet(inventory, running)
    same("hosts", running, fleet.hosts)
    for name, host in fleet.hosts.items():
        daemons = f"{EVERYWHERE} {ROLES[host['role']]}".split()
        same(f"units on {name}", [n for n in running[name] if not n.startswith("app@")], daemons)
    same("tenants", [s.instance for s in fleet.probes.get("app", [])], fleet.tenants)
    for kind, probes in fleet.probes.items():
        for s in probes:
            try:
                basics(s, fleet)
                RULES[kind](s, fleet)
            except (Unacceptable, LookupError, ValueError) as error:
                raise Unacceptable(f"{s.service.name} on {s.hostname}: {error}") from None
    together(fleet)
