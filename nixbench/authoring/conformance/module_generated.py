"""Seeded random module systems: types, priorities, order, conditions, freeform and imports."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from nixbench.authoring.conformance.cases import Case, Suite

PRELUDE = """
inherit (lib) mkAfter mkBefore mkDefault mkForce mkIf mkMerge mkOption mkOrder mkOverride types;
forced = throw "forced";
# Shows what a custom merge function is handed.
spy = lib.mkOptionType {
  name = "spy";
  merge = loc: defs: { seen = { inherit loc defs; }; g.extra = true; };
};
facts =
  node:
  if lib.isOption node then
    {
      inherit (node) declarations definitionsWithLocations highestPrio isDefined;
      type = node.type.description;
    }
  else
    builtins.mapAttrs (_: facts) (removeAttrs node [ "_module" ]);
system =
  modules:
  let
    result = lib.evalModules { inherit modules; };
  in
  { inherit (result) config; options = facts result.options; };
"""

NUMBERS = ("1", "1", "1", "2", "0")
WORDS = ('"a"', '"a"', '"b"', '""', r'"c\n"')
LOOSE = ("1", '"a"', "true", "null", "[ 1 ]", "[ 2 ]", "{ p = 1; }", "{ q.r = mkForce 2; }", "1.5")
SCALARS = {
    "types.int": NUMBERS,
    "types.ints.positive": NUMBERS,
    "types.port": ("80", "80", "65536"),
    "types.number": ("1", "1.0", "1.5"),
    "types.bool": ("true", "true", "false"),
    "types.boolByOr": ("true", "false"),
    "types.str": WORDS,
    "types.lines": WORDS,
    "types.commas": WORDS,
    "types.nonEmptyStr": WORDS,
    "types.singleLineStr": WORDS,
    'types.strMatching "[ab]"': WORDS,
    'types.enum [ "a" "b" ]': WORDS,
    "types.path": ('"/a"', "/a", '"a"'),
    "types.attrs": ("{ p = 1; }", "{ p = 2; q = mkIf false 3; }"),
    **dict.fromkeys(("types.raw", "types.unspecified", "types.anything", "types.json"), LOOSE),
    "spy": LOOSE,
}
PRIORITIES = ("mkDefault", "mkForce", "lib.mkOptionDefault", "mkOverride 100", "mkOverride 999")
ORDERS = ("mkBefore", "mkAfter", "mkOrder 1000", "mkOrder 499")
FREEFORM = ("types.attrsOf types.anything", "types.lazyAttrsOf types.anything", "types.json", "spy")
KEYS = ('"k1"', '"k2"')


@dataclass(frozen=True)
class _Type:
    """An option type, and a way to draw values that mostly belong to it."""

    source: str
    draw: Callable[[], str]


def merging_suite(seed: int, cases: int) -> Suite:
    """`cases` module systems, each observed through its `config` and its `options`."""
    drawn = (
        Case(f"modules-{index}", _Author(random.Random(f"{seed}/modules/{index}")).system())
        for index in range(cases)
    )
    return Suite("module merging", tuple(drawn), PRELUDE)


def _list(items: Sequence[str]) -> str:
    return f"[ {' '.join(f'({item})' for item in items)} ]"


def _set(bindings: Mapping[str, str]) -> str:
    return f"{{ {' '.join(f'{name} = {value};' for name, value in bindings.items())} }}"


@dataclass(frozen=True)
class _Author:
    """Writes one module system. Every expression may read the outermost `config`."""

    chance: random.Random

    def odds(self, probability: float) -> bool:
        return self.chance.random() < probability

    def several(self, draw: Callable[[], str], most: int) -> list[str]:
        return [draw() for _ in range(self.chance.randint(0, most))]

    def system(self) -> str:
        options = {name: self.type(2) for name in ("a", "g.b", "g.c")}
        modules = [
            "{ options.flag = mkOption { default = true; }; }",
            *self.declarations(options),
            *(self.module(options, 2) for _ in range(self.chance.randint(1, 4))),
        ]
        if self.odds(0.3):
            modules.append(_set({"freeformType": self.chance.choice(FREEFORM)}))
            modules.append(self.module({**options, "g.x": self.type(0), "y": self.type(1)}, 1))
        elif self.odds(0.1):
            modules.append(self.module({self.chance.choice(("g.x", "y")): self.type(0)}, 0))
            modules.append(_set({"_module.check": self.chance.choice(("true", "false"))}))
        self.chance.shuffle(modules)
        return f"system [ ({{ config, ... }}: {{ imports = {_list(modules)}; }}) ]"

    def declarations(self, options: Mapping[str, _Type]) -> list[str]:
        """A module for each option, and sometimes a second that declares more of it."""
        modules = []
        for name, kind in options.items():
            extras = {}
            if self.odds(0.5):
                extras["default"] = kind.draw()
            if self.odds(0.1):
                extras["apply"] = "value: [ value ]"
            if self.odds(0.05):
                extras["readOnly"] = "true"
            parts = [{"type": kind.source, **extras}]
            # Joining two recursive types never ends, and a stack overflow is slow.
            if self.odds(0.15) and "types.json" not in kind.source:
                parts = [{"type": kind.source}, self.chance.choice((extras, parts[0]))]
            modules += [
                _set({"_file": f'"{name}-{n}"', f"options.{name}": f"mkOption {_set(part)}"})
                for n, part in enumerate(parts)
            ]
        return modules

    def module(self, options: Mapping[str, _Type], depth: int) -> str:
        if self.odds(0.05):
            return f"mkIf {self.condition()} {self.settings(options)}"
        fields = {}
        if self.odds(0.7):
            fields["_file"] = f'"file-{self.chance.randrange(100)}"'
        if self.odds(0.2):
            fields["key"] = self.chance.choice(KEYS)
        if self.odds(0.07):
            fields["disabledModules"] = _list([_set({"key": self.chance.choice(KEYS)})])
        if depth and self.odds(0.4):
            fields["imports"] = _list(self.several(lambda: self.module(options, depth - 1), 2))
        if self.odds(0.5):
            body = _set({**fields, "config": self.wrapped(lambda: self.settings(options), False)})
        else:
            body = f"{_set(fields)} // {self.settings(options)}"
        return f"_: {body}" if self.odds(0.2) else body

    def settings(self, options: Mapping[str, _Type]) -> str:
        """A set that defines some of the options, with wrappers at every level."""
        groups: dict[str, dict[str, _Type]] = {}
        bindings = {}
        for path, kind in options.items():
            group, _, name = path.rpartition(".")
            if group:
                groups.setdefault(group, {})[name] = kind
            elif self.odds(0.55):
                bindings[name] = self.definition(kind)
        for group, members in groups.items():
            if self.odds(0.7):
                bindings[group] = self.group(members)
        return _set(bindings)

    def group(self, members: Mapping[str, _Type]) -> str:
        if self.odds(0.02):
            return f"if config.flag then {self.settings(members)} else {{ }}"
        return self.wrapped(lambda: self.settings(members), False)

    def definition(self, kind: _Type) -> str:
        def value() -> str:
            if self.odds(0.002):
                return "config.a"
            if self.odds(0.06):
                return self.chance.choice(("forced", self.chance.choice(LOOSE)))
            return kind.draw()

        # Ordering a submodule ends the evaluation, and with it the rest of the case.
        return self.wrapped(value, "submodule" not in kind.source or self.odds(0.02))

    def wrapped(self, draw: Callable[[], str], orderable: bool) -> str:
        """Wrappers in their usual nesting, and now and then in one that the libs refuse."""
        if self.odds(0.15):
            return f"mkIf {self.condition()} ({self.wrapped(draw, orderable)})"
        if self.odds(0.08):
            return f"mkMerge {_list(self.several(lambda: self.wrapped(draw, orderable), 3))}"
        value = self.wrapped(draw, orderable) if self.odds(0.02) else draw()
        if orderable and self.odds(0.2):
            value = f"{self.chance.choice(ORDERS)} ({value})"
        if self.odds(0.25 if orderable else 0.08):
            value = f"{self.chance.choice(PRIORITIES)} ({value})"
        return value

    def condition(self) -> str:
        if self.odds(0.004):
            return "(config.a != null)"
        if self.odds(0.03):
            return self.chance.choice(("forced", "null"))
        return self.chance.choice(("true", "false", "config.flag", "(!config.flag)"))

    def type(self, depth: int) -> _Type:
        if depth == 0 or self.odds(0.2):
            source = self.chance.choice(list(SCALARS))
            return _Type(source, lambda: self.chance.choice(SCALARS[source]))
        if self.odds(0.2):
            return self.submodule(depth - 1)
        inner, other = self.type(depth - 1), self.type(depth - 1)

        def items() -> str:
            return _list(self.several(lambda: self.definition(inner), 2))

        def members() -> str:
            return self.settings({"p": inner, "q": inner})

        def either() -> str:
            return self.chance.choice((inner, inner, other)).draw()

        def tagged() -> str:
            return self.settings(self.chance.choice(({"p": inner}, {"p": inner}, {"q": other})))

        tags = {"p": inner, "q": other}
        declared = _set({tag: f"mkOption {{ type = {it.source}; }}" for tag, it in tags.items()})
        one, two = f"({inner.source})", f"({other.source})"
        choices = [
            *[_Type(f"types.listOf {one}", items), _Type(f"types.attrsOf {one}", members)] * 3,
            _Type(f"types.nonEmptyListOf {one}", items),
            _Type(f"types.lazyAttrsOf {one}", members),
            _Type(f"types.nullOr {one}", lambda: "null" if self.odds(0.2) else inner.draw()),
            _Type(f"types.uniq {one}", inner.draw),
            _Type(f"types.addCheck {one} (value: value != 2 && value != [ ])", inner.draw),
            _Type(f"types.either {one} {two}", either),
            _Type(f"types.coercedTo {two} (_: {inner.draw()}) {one}", either),
            _Type(f"types.attrTag {declared}", tagged),
        ]
        return self.chance.choice(choices)

    def submodule(self, depth: int) -> _Type:
        options = {"m": self.type(depth), "h.n": self.type(0)}
        modules = self.declarations(options)
        if self.odds(0.3):
            modules.append(self.module(options, 0))
        if self.odds(0.2):
            modules.append("{ name, ... }: { options.name = mkOption { default = name; }; }")
        if self.odds(0.25):
            modules.append(_set({"freeformType": self.chance.choice(FREEFORM)}))
            options["z"] = self.type(0)
        if self.odds(0.25):
            source = f"types.submoduleWith {{ modules = {_list(modules)}; }}"
            return _Type(source, lambda: self.module(options, 1))
        return _Type(
            f"types.submodule {_list(modules)}",
            lambda: f"_: {self.settings(options)}" if self.odds(0.2) else self.settings(options),
        )
