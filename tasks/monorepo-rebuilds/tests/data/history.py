"""Draws a history. Every kind of edit occurs a fixed number of times; its place and order vary."""

import json
import random
import re

EDITS_PER_COMMIT = 3
C_SOURCE = r"native/\w+/src/(?!main)\w+\.c"
C_LEAF = r"native/(?!core|serial)\w+/src/(?!main)\w+\.c"
RUST_MODULE = r"crates/\w+/src/(?!lib)\w+\.rs"
PYTHON_MODULE = r"services/\w+/(?!test_)\w+\.py"


class Editor:
    def __init__(self, files, seed):
        self.files, self.random = dict(files), random.Random(seed)
        self.serial = self.random.randrange(1000, 5000)

    def fresh(self):
        self.serial += 1
        return str(self.serial)

    def path(self, pattern, having=""):
        paths = [p for p in sorted(self.files) if re.fullmatch(pattern, p)]
        return self.random.choice([p for p in paths if re.search(having, self.files[p], re.M)])

    def replace(self, paths, pattern, new):
        """Replaces one match. In `new`, & is the match and N a fresh number."""
        path = self.path(paths, pattern)
        text = self.files[path]
        match = self.random.choice(list(re.finditer(pattern, text, re.M)))
        new = re.sub(r"(?<![A-Z])N(?![A-Z])", self.fresh(), new).replace("&", match[0])
        self.files[path] = text[: match.start()] + new + text[match.end() :]

    def number(self, paths, before):
        """Changes a number that follows the pattern `before`."""
        path = self.path(paths, before + r"\d+")
        text = self.files[path]
        match = self.random.choice(list(re.finditer(before + r"(\d+)", text, re.M)))
        self.files[path] = text[: match.start(1)] + self.fresh() + text[match.end(1) :]

    def json(self, paths, keys, new=None):
        """Sets the value at `keys`, in which * is any key."""
        path = self.path(paths)
        parent = document = json.loads(self.files[path])
        *outer, last = keys.split()
        for key in outer:
            parent = parent[self.key(parent, key)]
        parent[self.key(parent, last)] = self.fresh() if new is None else new
        self.files[path] = json.dumps(document, indent=1) + "\n"

    def key(self, table, key):
        if not key.endswith("*"):
            return key
        return self.random.choice([name for name in sorted(table) if name.startswith(key[:-1])])

    def add(self, beside, name, text):
        number = self.fresh()
        folder = self.path(beside).rsplit("/", 1)[0]
        self.files[f"{folder}/{name.replace('@', number)}"] = text.replace("@", number)
        return folder, number

    def module(self):
        folder, number = self.add(RUST_MODULE, "rule@.rs", "pub fn rule@() -> i64 {\n    @\n}\n")
        self.replace(folder + "/lib.rs", r"\A", f"pub mod rule{number};\n")

    def reorder(self, paths, pair):
        path = self.path(paths, pair)
        self.files[path] = re.sub(pair, r"\2\1", self.files[path], count=1, flags=re.M)

    def scratch(self):
        statements = "ALTER TABLE customers ADD old@ int;\n\nALTER TABLE customers DROP old@;\n"
        self.add("db/.*", "@_backfill.sql", statements)

    def bump(self, lock, name):
        self.json(lock, f"packages {name} version")
        self.json(lock, "revision")

    def mention(self, paths, place, line, names):
        self.replace(paths, place, line.replace("@", self.random.choice(names.split())))


MESSAGES = "Money Label Scan Vehicle Refund Tariff"
SETTINGS = "CFG_MAX_PARCELS CFG_BELT_SPEED CFG_RETRIES CFG_PAGE_SIZE"
# Each of these occurs twice.
FREQUENT = [
    # Schemas
    ("replace", "proto/.*", r"^// .*", "& See ticket N."),
    ("replace", "db/.*", r"^-- .*", "& See ticket N."),
    ("add", "db/.*", "@_index.sql", "CREATE INDEX by_owner@ ON parcels (owner);\n"),
    ("replace", "proto/common.proto", r" = \d+(?=;)", "& [json_name = \"fN\"]"),
    ("reorder", "proto/(parcels|routing).proto", r"^(  .*\n)(  .*\n)"),
    ("scratch",),
    # C
    ("number", "native/(core|serial)/src/private.h", "LINES "),
    ("replace", "native/include/core/api.h", r"\Z", "\n#define CORE_ERROR_N N\n"),
    ("replace", "native/(core|serial)/src/(?!private).*", r"\Z", "\n// To do: ticket N.\n"),
    ("replace", "native/core/src/(?!private).*", r"\Z", "\n#ifdef WITH_FUZZING\nint seedN = 1;\n#endif\n"),
    ("replace", C_SOURCE, r"^// .*", "& See ticket N."),
    ("replace", "native/include/core/api.h", r"^// .*", "& See ticket N."),
    ("replace", "native/include/(?!core).*/api.h", r"\Z", "\nextern int probeN(int n);\n"),
    ("number", "native/include/core/trace.h", "DEPTH "),
    ("number", r"native/.*/tests/.*\.c", "< "),
    ("number", r"native/.*\.txt", "^"),
    ("replace", "native/.*/README.md", r"\Z", "\nSee ticket N.\n"),
    ("json", "native/.*/project.json", "owner"),
    # Rust
    ("number", "crates/(units|geo|calendar)/.*", r"^fn legacy.*\n.*?\b"),
    ("reorder", "crates/(units|graph)/src/(?!lib).*", r"\A((?:.+\n)+\n)((?:.+\n)+\n)"),
    ("bump", "crates/lock.json", "winapi"),
    ("number", RUST_MODULE, r"assert.*< "),
    ("replace", RUST_MODULE, r"^/// .*", "& Since ticket N."),
    ("replace", RUST_MODULE, r"^// .*", "& See ticket N."),
    ("add", RUST_MODULE, "draft@.rs", "pub fn draft@() -> i64 {\n    @\n}\n"),
    ("number", "crates/.*/speed.rs", r"bench\("),
    ("replace", "crates/(geo|graph|units)/README.md", r"\Z", "\nSee ticket N.\n"),
    ("json", "crates/.*/crate.json", "description"),
    ("json", "crates/lock.json", "packages * mirror"),
    # TypeScript
    ("number", "web/lib/types.ts", "page: "),
    ("replace", "web/lib/.*", r"^// .*", "& See ticket N."),
    ("replace", "web/lib/.*", r"\Z", "\nexport function spareN(): number {\n  return 1;\n}\n"),
    ("json", "web/locales/en.json", "*"),
    ("json", "web/locales/(de|fr).json", "*"),
    ("json", "web/tsconfig.json", "watchOptions interval"),
    ("number", "web/icons/.*", "sheet "),
    ("bump", "web/lock.json", "vite eslint prettier"),
    ("replace", "web/lib/format.ts", r"(?<=\(n: )number", "bigint"),
    # Python
    ("number", "services/common/.*", r"return str\(.*?\b"),
    ("replace", "services/common/.*", r'^    """', "&Ticket N. "),
    ("bump", "services/lock.json", "colorama"),
    ("number", PYTHON_MODULE, r"^    return [(n].*?\b"),
    ("replace", "services/common/.*py", r"^# .*", "& See ticket N."),
    ("number", "services/.*/test_.*", "< "),
    ("replace", "services/.*/README.md", r"\Z", "\nSee ticket N.\n"),
    ("json", "services/lock.json", "packages * license"),
    # Everything else
    ("number", "docs/.*", "Allow "),
    ("number", "docs/.*", "week "),
    ("replace", "docs/.*", r"^# .*", "& N"),
    ("add", "docs/.*", "incident@.md", "# Incident @\n\nSee [the rota](oncall.md).\n"),
    ("json", "config/lint.json", "languages * width"),
    ("json", "config/lint.json", "waived docs/glossary.md"),
    ("json", "config/images.json", "* owner"),
    ("json", "config/images.json", "* ports"),
]
RARE = [
    ("number", "web/pages/.*", r"^  return .*?\b"),
    ("mention", "web/pages/.*", r"^  return ", '&icon("@") + ', "box truck pin clock"),
    ("replace", "web/pages/.*", r"\A", 'import zod from "zod";\n'),
    ("mention", PYTHON_MODULE, r"\A", "import @\n", "numpy idna"),
    ("json", "web/theme.json", "*"),
    ("number", "web/icons/.*", '"M'),
    ("bump", "web/lock.json", "leaflet chart dayjs"),
    ("number", "web/lib/.*", r"^  return .*?\b"),
    ("replace", "proto/common.proto", r"^message Window \{", "&\n  int32 extraN = N;"),
    ("replace", "proto/(?!common).*", r"^}", "  int32 extraN = N;\n}"),
    ("replace", "proto/.*", r"\Z", "\nmessage Audit {\n  int64 at = N;\n}\n"),
    ("add", "db/.*", "@_note.sql", "ALTER TABLE customers ADD note@ text;\n"),
    ("add", "db/.*", "@_site.sql", "ALTER TABLE rates ADD site@ bigint REFERENCES depots;\n"),
    ("number", C_LEAF, r"^  return .*?\b"),
    ("replace", C_SOURCE, r"^  CHECK", "  // See ticket N.\n&"),
    ("replace", C_SOURCE, r"\A", '#include "core/simd.h"\n'),
    ("mention", C_LEAF, r"^  return", "  n += sizeof(Pb@) + CFG_RETRIES;\n&", MESSAGES),
    ("replace", "native/include/serial/api.h", r"int n\)", "long n)"),
    ("number", "native/include/core/simd.h", "LANES "),
    ("number", "native/(gate|printer)/src/private.h", "ROWS "),
    ("add", "native/codec/src/.*", "quirk@.c", "int quirk@(int n) {\n  return n + @;\n}\n"),
    ("number", "crates/(?!units|geo|cal).*rs", r"^fn (?!legacy).*i64 \{\n.*?\b"),
    ("number", RUST_MODULE, r"^#\[inline\]\n.*\n.*?\b"),
    ("replace", "crates/units/src/.*", r"\Z", "\npub fn unitN() -> i64 {\n    1\n}\n"),
    ("mention", RUST_MODULE, r"^pub fn .*i64 \{", '&\n    let n = n + parse(env!("@"));', SETTINGS),
    ("module",),
    ("replace", "crates/calendar/README.md", r"\Z", "\nSee ticket N.\n"),
    ("json", "crates/(geo|planner)/crate.json", "needs", ["itoa", "rand"]),
    ("bump", "crates/lock.json", "mio clap petgraph"),
    ("bump", "crates/lock.json", "insta proptest"),
    ("number", "services/conftest.py", "LIMIT "),
    ("bump", "services/lock.json", "numpy idna babel"),
    ("json", "config/build.json", "CFG_PAGE_SIZE"),
    ("json", "config/build.json", "BUILD_VERSION"),
    ("json", "config/build.json", "LDFLAGS"),
    ("json", "config/build.json", "WITH_TRACE"),
    ("json", "config/images.json", "* base"),
]
EDITS = 2 * FREQUENT + RARE
# These make any build redo much, now or from now on, so they are checked but not counted.
SWEEPING = [
    ("replace", "native/.*/main.c", r"^  return", "  puts(BUILD_REV);\n&"),
    ("replace", C_SOURCE, r"\Z", '\n#include "core/trace.h"\n\nint depthN = TRACE_DEPTH;\n'),
    ("json", "config/build.json", "CFLAGS"),
    ("json", "config/build.json", "RUSTFLAGS"),
    ("json", "web/tsconfig.json", "compilerOptions target"),
    ("number", "services/conftest.py", r"timeout\(\):\n    return "),
]


def draw(files, seed):
    """The commits: first the repository as it is, and last the sweeping one."""
    editor = Editor(files, seed)
    edits = editor.random.sample(EDITS, len(EDITS))
    groups = [edits[at : at + EDITS_PER_COMMIT] for at in range(0, len(edits), EDITS_PER_COMMIT)]
    commits, before = [], {}
    for group in [[], *groups, SWEEPING]:
        for method, *arguments in group:
            if method == "bump":
                arguments[1] = editor.random.choice(arguments[1].split())
            getattr(editor, method)(*arguments)
        changed = {path: text for path, text in editor.files.items() if before.get(path) != text}
        commits.append({"rev": f"{editor.random.getrandbits(28):07x}", "changed": changed})
        before = dict(editor.files)
    return commits
