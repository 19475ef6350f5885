"""Each service that the site ordered answers."""
from . import FACTS
from .machine import converts, expect


def ordered(setting):
    def only_if_ordered(check):
        def run(machine, site):
            if setting in site:
                check(machine, site[setting], site)

        run.__name__ = check.__name__
        return run

    return only_if_ordered


@ordered("time")
def time_service(machine, wanted, site):
    program, *arguments = machine.service("time", "chrony", "sntp", user="time")
    servers = machine.values(arguments[0], "server") if program.name == "chrony" else arguments
    expect(servers == wanted["servers"], f"time from {wanted['servers']}")
    program.require(*["nts"] * wanted["authenticated"])


@ordered("updates")
def updates(machine, wanted, site):
    """Each peer is signed by several authorities. One will do, if it lasts as long as the contract."""
    program, config = machine.service("updater", "updater")
    program.require(*["deltas"] * wanted["deltas"])
    expect(machine.values(config, "peer") == wanted["peers"], f"the peers {wanted['peers']}")
    curl = program.links["curl"]
    curl.require(*["gssapi"] * (wanted["proxy"] == "negotiate"))
    trusted = {
        name
        for name, authority in machine.packages(machine.config("authorities")).items()
        if authority.spec["expires"] >= wanted["until"] and authority.spec["algorithm"] in curl.links["libssl"].features
    }
    for peer in wanted["peers"]:
        expect(trusted & set(FACTS["peers"][peer]), f"an authority for {peer} until {wanted['until']} that libssl can check")


@ordered("jobs")
def jobs(machine, wanted, site):
    machine.init.require("timers")
    for name, job in wanted.items():
        timer, unit = machine.running.get(f"{name}.timer", {}), machine.unit(f"{name}.service")
        expect(timer.get("OnCalendar") == f"{job['at']} {job['zone']}", f"{name}.timer at {job['at']} {job['zone']}")
        ran = machine.script(unit["ExecStart"], unit.get("Path", ""))
        expect(ran == [line.split() for line in job["script"]], f"{name} to run {job['script']}, found {ran}")


@ordered("web")
def web(machine, wanted, site):
    program, config = machine.service("httpd", "httpd", user="web")
    program.require(*["tls"] * wanted["tls"])
    loaded = {}
    for module in map(machine.package, machine.values(config, "load")):
        expect(set(module.all("after")) <= set(loaded), f"{module.all('after')} to be loaded before {module.name}")
        loaded[module.name] = module
    known = {directive for module in loaded.values() for directive in module.all("directives")}
    routes = {words[1]: words[2:] for words in machine.lines(config) if words[0] == "route"}
    expect(routes == wanted["routes"], f"the routes {wanted['routes']}")
    for directive in sum(routes.values(), []):
        expect(directive in known, f"a module for {directive}")


@ordered("plugins")
def plugins(machine, wanted, site):
    """The folder has one version of a project. A requirement is met by the first of its choices that is there."""
    python, folder, *names = machine.service("agent", "python", user="agent")
    expect(names == list(wanted), f"the plugins {list(wanted)}")
    packages = machine.packages(folder).values()
    installed = {package.spec["project"]: package for package in packages}
    expect(len(installed) == len(packages), "one version of each project")

    def load(choices, reason):
        project = next((name for name in sorted(choices) if name in installed), None)
        expect(project, f"{' or '.join(choices)}, for {reason}")
        package, (oldest, newest) = installed[project], choices[project]
        expect(oldest <= package.spec["version"] <= newest, f"{project} {oldest} to {newest}, for {reason}")
        python.require(*package.all("stdlib"), reason=package.name)
        for requirement in package.all("requires"):
            load(requirement, package.name)

    for name, oldest in wanted.items():
        load({name: (oldest, 99)}, "the site")


def networks(prefix):
    """The /24 networks of a prefix within 100.64.0.0/12, by number."""
    address, length = prefix.split("/")
    first, second, third, fourth = map(int, address.split("."))
    start, count = (second - 64) * 256 + third, 1 << 24 - int(length)
    expect((first, fourth, start % count) == (100, 0, 0) and 0 <= start <= 4096 - count, f"a network, found {prefix}")
    return range(start, start + count)


@ordered("firewall")
def firewall(machine, wanted, site):
    """A rule is `accept` or `drop`, and prefixes. The first that matches counts, and with none a packet passes."""
    _, config = machine.service("firewall", "nft")
    verdicts = {}
    for verdict, *prefixes in reversed(machine.lines(config)):
        expect(verdict in ("accept", "drop"), f"a rule, found {verdict}")
        verdicts |= {network: verdict for prefix in prefixes for network in networks(prefix)}
    blocked, allowed = ({n for prefix in wanted[key] for n in networks(prefix)} for key in ("blocked", "allowed"))
    for n in {n for n, verdict in verdicts.items() if verdict == "drop"} ^ (blocked - allowed):
        expect(False, f"the other verdict for 100.{64 + n // 256}.{n % 256}.0/24")


@ordered("dns")
def dns(machine, wanted, site):
    """A rule holds for a name and all below it. The longest counts, and `allow` wins a tie."""
    program, config = machine.service("resolver", "resolver", user="resolver")
    program.require(*["dnssec"] * wanted["dnssec"])

    def rules(blocked, allowed):
        return dict.fromkeys(blocked, "blocked") | dict.fromkeys(allowed, "allowed")

    def answer(table, name):
        return table.get(name) or (answer(table, name.partition(".")[2]) if name else "allowed")

    found = rules(machine.values(config, "block"), machine.values(config, "allow"))
    right = rules(wanted["blocked"], wanted["allowed"])
    for name in found | right:
        expect(answer(found, name) == answer(right, name), f"{name} to be {answer(right, name)}")


@ordered("shares")
def shares(machine, wanted, site):
    program, config = machine.service("fileserver", "fileserver")
    converters = machine.packages(machine.values(config, "converters")[0]).values()
    served = {words[1]: words[2] for words in machine.lines(config) if words[0] == "share"}
    for name, share in wanted.items():
        charset = share["charset"]
        expect(served.get(name) == charset, f"the share {name} in {charset}")
        program.require(*["snapshots"] * share["snapshots"])
        for source, target in (charset, "utf8"), ("utf8", charset):
            expect(converts(converters, source, target), f"converters from {source} to {target}")


@ordered("printing")
def printing(machine, wanted, site):
    """Each kind of document must reach each printer, in any of its languages."""
    program, config = machine.service("spooler", "spooler", user="spooler")
    filters = machine.packages(machine.values(config, "filters")[0]).values()
    expect(machine.values(config, "printer") == list(wanted["printers"]), "the site's printers")
    for name, printer in wanted["printers"].items():
        program.require(*{"usb": ["usb"], "mdns": ["discovery"], "socket": []}[printer["connection"]])
        for document in wanted["documents"]:
            expect(any(converts(filters, document, each) for each in printer["languages"]), f"{document} on {name}")


@ordered("kiosk")
def kiosk(machine, wanted, site):
    program, url, folder = machine.service("kiosk", "viewer", user="kiosk")
    expect(url == wanted["url"], f"the page {wanted['url']}")
    fonts = machine.packages(folder).values()
    for block in {block for name in site["i18n"]["languages"] for block in FACTS["languages"][name[:2]]}:
        program.require(*["shaping"] * (block in ("arabic", "hebrew", "thai")))
        for style in wanted["styles"]:
            expect(any(block in font.all("blocks") and style in font.all("styles") for font in fonts), f"{block} in {style}")


@ordered("recorder")
def recorder(machine, wanted, site):
    """A camera offers several streams. One will do, if all its parts are handled."""
    program, config = machine.service("recorder", "recorder", user="recorder")
    program.require(*["index"] * wanted["searchable"])
    handled = {each for codec in machine.packages(machine.values(config, "codecs")[0]).values() for each in codec.all("handles")}
    expect(machine.values(config, "camera") == list(wanted["cameras"]), "the site's cameras")
    for name, streams in wanted["cameras"].items():
        expect(any(set(stream) <= handled for stream in streams), f"codecs for one of {name}'s streams {streams}")


CHECKS = time_service, updates, jobs, web, plugins, firewall, dns, shares, printing, kiosk, recorder
