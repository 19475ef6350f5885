"""People can log in and work, in their own languages."""
from . import FACTS, SPECS
from .machine import expect


def accounts(machine, site):
    """Files on the data disk belong to numbers, so each account must get the one that it has always had."""
    taken = {user["uid"] for user in site["users"].values()}
    free = (n for n in range(1000, 9999) if n not in taken)
    expect(machine.users["root"][0] == 0, "root to be user 0")
    expect(len({uid for uid, _ in machine.users.values()}) == len(machine.users), "no two users with one number")
    for name, user in sorted(site["users"].items()):
        uid = user["uid"] or next(free)
        expect(machine.users.get(name, [None])[0] == uid, f"{name} to be user {uid}")
        machine.program(machine.users[name][1], user["shell"])


def logins(machine, site):
    server, config, *flags = machine.service("sshd", "openssh", "dropbear")
    wanted, keys = site["ssh"], {user["key"] for user in site["users"].values()}
    if server.name == "openssh":
        port, users = machine.values(config, "Port"), machine.values(config, "AllowUsers")
        server.require(*["fido"] * ("fido" in keys), *["sftp"] * wanted["sftp"], *["pam"] * wanted["directory"])
        if wanted["directory"]:
            server.links["pam"].require("ldap")
    else:
        # dropbear USER,USER PORT [SFTP-SERVER]
        port, users = flags[:1], config.split(",")
        server.require(*keys - {"ed25519"})
        expect(not wanted["directory"], "logins from the directory")
        if wanted["sftp"]:
            machine.program(flags[1], "sftp-server")
    expect(port == [str(wanted["port"])], f"logins on port {wanted['port']}")
    expect(sorted(users) == sorted(site["users"]), "logins for the site's users, and no others")


def tools(machine, site):
    search = ":".join(machine.values(machine.config("profile"), "PATH"))
    for line in site["tools"]:
        machine.command(line.split(), search)


def manuals(machine, site):
    """A page shows if the formatter knows all the macros that it is written in."""
    if site["manuals"]:
        config = machine.config("man.conf")
        macros = {each for path in machine.values(config, "formatter")[:1] for each in machine.package(path).all("macros")}
        books = [machine.package(path) for path in machine.values(config, "books")]
        for name in (line.split()[0] for line in site["tools"]):
            shown = any(name in book.all("pages") and set(book.all("written")) <= macros for book in books)
            expect(shown, f"a page for {name} that can be shown")


def locales(machine, site):
    """A locale that copies a category from another needs that one's too."""
    wanted, installed = site["i18n"], machine.packages(machine.config("locales"))
    for key, value in ("LANG", wanted["locale"]), ("FORMATS", wanted["formats"]):
        expect(machine.values(machine.config("locale.conf"), key) == [value], f"{key} to be {value}")
    uses = [(wanted["locale"], "ctype"), (wanted["locale"], "collate")]
    uses += [(wanted["formats"], "time"), (wanted["formats"], "monetary")]
    for name, category in uses + [(name, "messages") for name in wanted["languages"]]:
        while name:
            expect(f"locale-{name}" in installed, f"the locale {name}, for {category}")
            installed[f"locale-{name}"].require(category)
            name = SPECS[f"locale-{name}"].get("copies", {}).get(category)


def translations(machine, site):
    """A message comes from pt_BR, or else pt, or else en. A complete translation leaves none over."""
    installed = machine.packages(machine.config("messages"))
    domains = ["system", *(name for name in ("web", "printing", "shares", "recorder", "kiosk") if name in site)]
    for domain in domains + ["network"] * ("firewall" in site):
        for language in site["i18n"]["languages"]:
            for name in (f"messages-{each}" for each in (language, language[:2], "en")):
                if part := SPECS.get(name, {}).get("features", {}).get(domain):
                    expect(name in installed, f"{name}, for {domain}")
                    installed[name].require(domain)
                    if part["complete"]:
                        break


def console(machine, site):
    config = machine.config("vconsole.conf")
    installed, needed = machine.packages(machine.values(config, "KEYMAPS")[0]), machine.values(config, "KEYMAP")
    expect(needed == [site["i18n"]["keymap"]], f"the keymap {site['i18n']['keymap']}")
    for name in needed:
        expect(f"keymap-{name}" in installed, f"the keymap {name}")
        needed += installed[f"keymap-{name}"].all("includes")
    font = machine.package(machine.values(config, "FONT")[0])
    blocks = FACTS["languages"][site["i18n"]["locale"][:2]]
    expect(font.name.startswith("console-") and set(blocks) <= set(font.all("blocks")), f"a console font with {blocks}")


def clocks(machine, site):
    """/etc/zoneinfo has lines of a zone's name and a package that holds it, or the rule that it follows."""
    known = machine.folder(machine.config("zoneinfo"))
    expect(machine.text(machine.config("timezone")).strip() == site["time"]["zone"], "the site's time zone")
    for name in site["time"]["zone"], *(job["zone"] for job in site["jobs"].values()):
        zone = FACTS["zoneLinks"].get(name, name)
        expect(name in known, f"the zone {name}")
        if known[name] != FACTS["zoneRules"].get(zone):
            expect(zone in machine.package(known[name]).all("zones"), f"a package that holds {zone}")


CHECKS = accounts, logins, tools, manuals, locales, translations, console, clocks
