"""Runs one step of the build. The tools stand in for the real ones: each reads what the real one
would read, charges for its work, and makes an artifact that is a digest of what it read."""

import hashlib
import json
import posixpath
import re
import sys

SECONDS_TO_START = 10
SECONDS_PER_USED_STEP = 1
DELIVERABLES = {"binary", "test", "bundle", "typecheck", "wheel", "page", "lint", "notice", "image"}
TOOLS = {}


class BuildError(Exception):
    pass


class Step:
    def __init__(self, plan, used):
        self.files, self.env = plan["files"], plan["env"]
        self.artifacts = {name: value for made in used for name, value in made.items()}
        self.made = {}
        self.seconds = SECONDS_TO_START + SECONDS_PER_USED_STEP * len(used)
        for name, *arguments in plan["run"]:
            if name not in TOOLS:
                raise BuildError(f"there is no tool {name}")
            kind, seconds, function = TOOLS[name]
            self.seconds += seconds
            read = json.dumps([name, arguments[0], function(self, *arguments)], sort_keys=True)
            artifact = f"{kind}/{arguments[0]}"
            self.made[artifact] = self.artifacts[artifact] = hashlib.sha1(read.encode()).hexdigest()

    def read(self, path):
        if path not in self.files:
            raise BuildError(f"no file {path}")
        return self.files[path]

    def json(self, path):
        return json.loads(self.read(path))

    def under(self, folder):
        return sorted(path for path in self.files if path.startswith(folder + "/"))

    def need(self, kind, names):
        wanted = sorted({f"{kind}/{name}" for name in names})
        for name in wanted:
            if name not in self.artifacts:
                raise BuildError(f"no artifact {name}")
        return [self.artifacts[name] for name in wanted]

    def items(self, names):
        return [self.need(kind, [name]) for kind, name in (n.split("/", 1) for n in sorted(names))]

    def variables(self, names):
        return {name: self.env.get(name) for name in names}

    def messages(self, text):
        return self.need("message", find(r"\bPb(\w+)", text))


def tool(kind, seconds):
    def register(function):
        TOOLS[function.__name__] = (kind, seconds, function)
        return function

    return register


def find(pattern, text):
    return re.findall(pattern, text, re.M)


def code(text, comment="//"):
    lines = text.splitlines()
    return "\n".join(line for line in lines if line.strip() and not line.lstrip().startswith(comment))


def blocks(text, comment="//"):
    return [block for block in (code(part, comment) for part in text.split("\n\n")) if block]


def beside(path, name):
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), name))


def closure(start, following):
    seen, waiting = set(), list(start)
    while waiting:
        if (item := waiting.pop()) not in seen:
            seen.add(item)
            waiting += following(item)
    return sorted(seen)


def reachable(definitions, text):
    """The definitions that the text names, those that they name, and so on."""

    def named(source):
        return [word for word in find(r"\w+", source) if word in definitions]

    names = closure(named(text), lambda name: named(definitions[name]))
    return "\n".join(definitions[name] for name in names)


# Schemas


@tool("message", 8)
def protoc(step, message):
    defined = {
        block.split()[1]: block
        for path in step.under("proto")
        for block in blocks(step.read(path))
        if block.startswith("message ")
    }
    names = closure([message], lambda name: find(r"^  (?:repeated )?([A-Z]\w+) ", defined[name]))
    return [sorted(find(r"^  (.* = \d+)", defined[name])) for name in names]


@tool("table", 40)
def migrate(step, table):
    statements = [b for path in step.under("db") for b in blocks(step.read(path), "--")]

    def about(name):
        own = [s for s in statements if re.match(rf"(CREATE|ALTER) TABLE {name}\b", s)]
        dropped = find(r" DROP (\w+)", "\n".join(own))
        return [s for s in own if not set(find(r" (?:ADD|DROP) (\w+)", s)) & set(dropped)]

    tables = closure([table], lambda name: find(r"REFERENCES (\w+)", "\n".join(about(name))))
    return [about(name) for name in tables]


# C


def preprocess(step, path, seen):
    if path in seen:
        return []
    seen.add(path)
    kept, skipping = [], False
    for number, line in enumerate(step.read(path).splitlines()):
        if line.startswith("#ifdef "):
            skipping = not step.env.get(line.split()[1])
        elif line == "#endif":
            skipping = False
        elif skipping or not code(line):
            continue
        elif line.startswith('#include "'):
            name = line.split('"')[1]
            found = f"native/include/{name}" if "/" in name else beside(path, name)
            kept += preprocess(step, found, seen)
        else:
            kept.append(line.replace("CHECK(", f"check_at({number}, "))
    return kept


@tool("object", 22)
def cc(step, path):
    lines = preprocess(step, path, set())
    declaration = r"^(?:#define |extern \w+ )(\w+)"
    declared = {name: line for line in lines for name in find(declaration, line)}
    body = "\n".join(line for line in lines if not find(declaration, line))
    text = body + "\n" + reachable(declared, body)
    return text, step.variables(["CFLAGS", *find(r"\b(?:CFG|BUILD)_\w+", text)]), step.messages(text)


@tool("abi", 2)
def abi(step, library):
    return sorted(find(r"^extern .*?(\w+)\(", step.read(f"native/include/{library}/api.h")))


@tool("binary", 6)
def link(step, _name, *items):
    return step.items(items), step.variables(["LDFLAGS"])


@tool("test", 25)
def ctest(step, path, *items):
    data = find(r'fixture\("(.*?)"', code(step.read(path)))
    return step.need("object", [path]), step.items(items), [step.read(beside(path, n)) for n in data]


# Third-party packages


def locked(step, lock, kind, name):
    packages = step.json(lock)["packages"]
    entry = packages[name]
    needs = [need for need in entry["needs"] if packages.get(need, {}).get("os", "linux") == "linux"]
    return entry["version"], entry["hash"], step.need(kind, needs)


@tool("crate", 90)
def crate(step, name):
    return locked(step, "crates/lock.json", "crate", name), step.variables(["RUSTFLAGS"])


@tool("npm", 9)
def npm(step, name):
    return locked(step, "web/lock.json", "npm", name)


@tool("pip", 20)
def pip(step, name):
    return locked(step, "services/lock.json", "pip", name), step.variables(["CFLAGS"])


@tool("notice", 60)
def notice(step, lock):
    packages = step.json(lock)["packages"].items()
    return {name: entry["license"] for name, entry in packages if not entry["dev"]}


# Rust


def manifest(step, name):
    return step.json(f"crates/{name}/crate.json")


def modules(step, name):
    def declared(path):
        return [beside(path, f"{m}.rs") for m in find(r"^pub mod (\w+);", step.read(path))]

    return closure([f"crates/{name}/src/lib.rs"], declared)


def rust_blocks(step, name, tests=False):
    found = [block for path in modules(step, name) for block in blocks(step.read(path))]
    private = {block.split()[1].split("(")[0]: block for block in found if block.startswith("fn ")}
    roots = sorted(
        block
        for block in found
        if not block.startswith("fn ") and (tests or not block.startswith("#[test]"))
    )
    return [*roots, reachable(private, "\n".join(roots))]


@tool("rmeta", 6)
def rmeta(step, name):
    found = rust_blocks(step, name)
    public = [b if b.startswith("#[inline]") else find(r"^pub fn .*", b) for b in found]
    exported = find(r"^pub use (\w+)::", "\n".join(found))
    return [item for item in public if item], step.need("rmeta", exported)


def compile_rust(step, name, text):
    included = [step.read(f"crates/{name}/{n}") for n in find(r'include_str!\("\.\./(.*?)"', text)]
    return (
        [text, included, step.messages(text)],
        step.variables(["RUSTFLAGS", *find(r'env!\("(\w+)"', text)]),
        step.need("rmeta", manifest(step, name)["local"]),
        step.need("crate", manifest(step, name)["needs"]),
    )


@tool("rlib", 50)
def rustc(step, name):
    return compile_rust(step, name, "\n".join(rust_blocks(step, name)))


@tool("test", 35)
def cargo_test(step, name):
    below = closure(manifest(step, name)["local"], lambda other: manifest(step, other)["local"])
    compiled = compile_rust(step, name, "\n".join(rust_blocks(step, name, tests=True)))
    return compiled, step.need("rlib", below), step.need("crate", manifest(step, name)["dev"])


@tool("page", 25)
def rustdoc(step, name):
    text = "\n".join(step.read(path) for path in modules(step, name))
    return find(r"^(?:///|pub fn ).*", text), manifest(step, name)["description"]


# TypeScript


def imports(step, path, pattern):
    return [beside(path, f"{n}.ts") for n in find(pattern + r' from "(\..*)";', step.read(path))]


def node_modules(step, text):
    return step.need("npm", find(r'^import .* from "(\w.*)";', text))


@tool("typecheck", 20)
def tsc(step, path):
    text = code(step.read(path))
    others = imports(step, path, "^import .*")
    exports = [line for other in others for line in find(r"^export .*", step.read(other))]
    declared = reachable({find(r"\w+", line)[2]: line for line in exports}, text)
    options = step.json("web/tsconfig.json")["compilerOptions"]
    return text, declared, options, node_modules(step, text), step.messages(text)


@tool("icon", 6)
def svgo(step, name):
    text = code(step.read(f"web/icons/{name}.svg"), "<!--")
    return text, [step.json("web/theme.json")[colour] for colour in find(r"var\(--(\w+)\)", text)]


@tool("bundle", 45)
def esbuild(step, name):
    page, language = name.split(".")
    paths = closure([f"web/pages/{page}.ts"], lambda path: imports(step, path, r"^import \{.*"))
    found = [block for path in paths for block in blocks(step.read(path))]
    functions = {b.split()[2].split("(")[0]: b for b in found if b.startswith("export function ")}
    text = re.sub(r": (number|bigint|string)\b", "", reachable(functions, "main"))
    phrases = step.json("web/locales/en.json") | step.json(f"web/locales/{language}.json")
    return (
        [text, node_modules(step, "\n".join(found))],
        [phrases[key] for key in find(r'\bt\("(.*?)"', text)],
        step.need("icon", find(r'\bicon\("(.*?)"', text)),
        step.variables(find(r"process\.env\.(\w+)", text)),
    )


# Python


@tool("test", 50)
def pytest(step, path):
    def imported(module):
        names = find(r"^from (\w+\.\w+) import", step.read(module))
        return [f"services/{name.replace('.', '/')}.py" for name in names]

    sources = [*closure([path], imported), "services/conftest.py"]
    found = [block for source in sources for block in blocks(step.read(source), "#")]
    functions = {}
    for block in found:
        for name in find(r"^def (\w+)", block):
            functions[name] = functions.get(name, "") + re.sub(r'(?m)^ *""".*\n', "", block)
    roots = [name for name, block in functions.items() if name.startswith("test_") or "autouse" in block]
    text = reachable(functions, " ".join(roots))
    return (
        [text, step.messages(text), step.variables(find(r'environ\["(\w+)"', text))],
        step.need("pip", find(r"^import (\w+)", "\n".join(found))),
        step.need("table", find(r"FROM (\w+)", text)),
    )


@tool("wheel", 18)
def wheel(step, name):
    shipped = [path for path in step.under(f"services/{name}") if "/test_" not in path]
    return {path: step.read(path) for path in shipped}, step.variables(["BUILD_VERSION"])


# Everything else


@tool("page", 20)
def mdbook(step, path):
    text = code(step.read(path), "<!--")
    titles = [step.read(beside(path, n)).split("\n")[0] for n in find(r"\]\((\w+\.md)\)", text)]
    quoted = [
        [block for block in blocks(step.read(source)) if f" {name}(" in block.split("\n")[0]]
        for source, name in find(r"\{\{#quote (\S+) (\w+)\}\}", text)
    ]
    return text, titles, quoted, step.variables(find(r"\{\{(\w+)\}\}", text))


@tool("page", 35)
def index(step, folder):
    return {path: find(r"^#+ .*", step.read(path)) for path in step.under(folder)}


@tool("lint", 2)
def lint(step, path):
    rules = step.json("config/lint.json")
    return step.read(path), rules["languages"][path.rsplit(".")[-1]], rules["waived"].get(path)


@tool("layer", 40)
def layer(step, name, *items):
    return step.items(items), step.json("config/images.json")[name]["base"]


@tool("image", 1)
def image(step, name):
    entry = step.json("config/images.json")[name]
    return step.need("layer", [name]), entry["ports"], step.variables(["BUILD_REV", "BUILD_VERSION"])


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        plan = json.load(file)
    used = []
    for output in plan["uses"]:
        with open(output) as file:
            used.append(json.load(file))
    with open(sys.argv[2], "w") as file:
        json.dump(Step(plan, used).made, file, indent=1)
