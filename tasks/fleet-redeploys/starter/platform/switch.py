"""What a deployment does to a host's services, and what it costs."""

import json
from functools import cache
from typing import NamedTuple

RELOAD_SHARE = 0.25


class Daemon(NamedTuple):
    cost: int  # Of a restart, in seconds of degraded service.
    reloads: str = ""  # The directives that it reads again on a reload.
    watches: str = ""  # Those that it reads again by itself, whenever their file changes.
    resolves: bool = False  # It looks names up on each use, and not only when it reads them.
    variables: str = ""
    tools: str = ""
    holds: str = ""  # A daemon whose socket it opens only once, when it starts.


DAEMONS = {
    "sshd": Daemon(4, reloads="key allow", tools="openssl"),
    "firewall": Daemon(8, reloads="deny", tools="iproute"),
    "chrony": Daemon(6, resolves=True),
    "wireguard": Daemon(14, tools="iproute"),
    "logship": Daemon(8, resolves=True, variables="TZ", tools="zstd"),
    "dns": Daemon(20, reloads="record"),
    "vault": Daemon(10, reloads="secret", variables="SSL_CERT_FILE"),
    "pgbouncer": Daemon(25, reloads="route"),
    "app": Daemon(12, watches="flag", resolves=True, variables="TZ HTTPS_PROXY", holds="pgbouncer"),
    "postgres": Daemon(200, reloads="hba role", variables="LANG"),
    "backup": Daemon(30, variables="TZ", tools="zstd curl"),
    "redis": Daemon(90),
    "kafka": Daemon(120, resolves=True, tools="jre"),
    "search": Daemon(110, reloads="synonym", variables="LANG", tools="jre"),
    "haproxy": Daemon(70, reloads="backend", resolves=True, tools="openssl"),
    "waf": Daemon(45),
    "postfix": Daemon(25, reloads="alias", variables="SSL_CERT_FILE"),
    "prometheus": Daemon(80, reloads="rule", watches="target"),
    "alertmanager": Daemon(20, variables="HTTPS_PROXY"),
    "runner": Daemon(60, variables="TZ", tools="curl"),
}


class Broken(Exception):
    pass


@cache
def parse(text):
    return [line.split() for line in text.splitlines() if line.strip() and line.split()[0] != "#"]


def read(config, etc, addresses):
    """A line is a directive and its words. `include PATH` stands for the lines of a file in `etc`."""
    lines = []
    for words in parse(config):
        if words[0] == "include" and words[1] not in etc:
            raise Broken(f"there is no file {words[1]}")
        lines += parse(etc[words[1]]) if words[0] == "include" else [words]
    settings = {}
    for directive, *words in lines:
        settings.setdefault(directive, []).append([addresses.get(word, word) for word in words])
    return settings


class Service:
    def __init__(self, name, unit):
        self.name, self.kind = name, name.split("@")[0]
        self.daemon = DAEMONS[self.kind]
        self.drv, self.reload, self.unit = unit["drvPath"], unit["reload"], json.loads(unit["text"])
        self.settings = {}


def switch(running, system, addresses):
    """Returns the host's services after the deployment, and its cost. Stopping a unit is free."""
    units = system["units"]
    after = {name: running.get(name) for name in units}
    restarted = {n for n, old in after.items() if old is None or old.drv != units[n]["drvPath"]}
    while more := {n for n in units.keys() - restarted if restarted & {*after[n].unit["partOf"]}}:
        restarted |= more

    cost = 0
    for name, unit in units.items():
        service = after[name] = Service(name, unit) if name in restarted else after[name]
        daemon = service.daemon
        fresh = read(service.unit["config"], system["etc"], {} if daemon.resolves else addresses)
        again = daemon.watches.split()
        if name in restarted:
            again = fresh
            cost += daemon.cost
        elif daemon.holds in restarted:
            raise Broken(f"{name} still holds the socket of the old {daemon.holds}")
        elif service.reload != unit["reload"]:
            service.reload = unit["reload"]
            again += daemon.reloads.split()
            cost += daemon.cost * RELOAD_SHARE
        service.settings.update({directive: fresh.get(directive, []) for directive in again})
    return after, cost
