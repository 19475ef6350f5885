import pytest

from nixbench.authoring.mutation.mutants import mutants_of
from nixbench.authoring.mutation.syntax import parse


def made(source, operator=None, is_module=False):
    mutants = mutants_of(source.encode(), parse(source.encode()), is_module)
    return [
        (mutant.path, " ".join(mutant.source.decode().split()))
        for mutant in mutants
        if operator in (None, mutant.operator)
    ]


@pytest.mark.parametrize(
    ("operator", "source", "expected"),
    [
        ("drop-binding", "{ a.b = x; }", [("a.b", "{ }")]),
        ("drop-binding", "{ inherit a b; }", [("a", "{ inherit b; }"), ("b", "{ inherit a ; }")]),
        ("drop-binding", "rec { a = 1; b = a; }", [("b", "rec { a = 1; }")]),
        ("drop-binding", "let a = 1; inherit b; in a + b", []),
        ("drop-element", "[ p.a (f x) ]", [("[p.a]", "[ (f x) ]"), ("[1]", "[ p.a ]")]),
        ("flip-boolean", "{ a ? true }: a", [("arg:a", "{ a ? false }: a")]),
        ("flip-boolean", "true: true", []),
        ("change-constant", "let a = 1; in a", [("let:a", "let a = 2; in a")]),
        ("change-constant", '"${a}/bin ${b}"', [("(top)", '"${a}mutant${b}"')]),
        ("change-constant", '{ "a b" = ./c; }', [('"a b"', '{ "a b" = ./c-mutant; }')]),
        ("change-constant", 'if a then throw "no" else import ./b.nix', []),
        ("change-constant", 'builtins.throw ("no " + a)', []),
        ("change-constant", 'abort "no ${a.b or "name"}"', []),
        ("drop-element", "throw (toString [ a b ])", []),
        ("swap-final-prev", "final: prev: final.a", [("(top)", "final: prev: prev.a")]),
        ("swap-final-prev", "self: super: super.a", [("(top)", "self: super: self.a")]),
        ("swap-final-prev", "final: prev: prev.lib.id", []),
        ("swap-final-prev", "final: prev: let final = 1; in prev.a + final", []),
        ("disable-definition", "lib.mkIf a.b c", [("(top)", "lib.mkIf false c")]),
        ("force-condition", "optional (a != b) c", [("(top)", "optional true c")]),
    ],
)
def test_operator(operator, source, expected):
    assert made(source, operator) == expected


def test_only_a_modules_definitions_are_disabled():
    source = "{ imports = [ ]; a.b = 1; }"
    assert [path for path, _ in made(source, "disable-definition", is_module=True)] == ["a.b"]
    assert made(source, "disable-definition") == []


def test_bindings_that_nothing_reads_are_left_alone():
    source = "let a = 1; b = a + 2; c = 3; d = c; e = 4; in { inherit d; }"
    assert {path for path, _ in made(source)} == {"let:c", "d"}


def test_a_place_has_one_name_in_every_layout():
    for source in ("{ a.b.c = true; }", '{ a = f { "b" = { c = true; }; }; }'):
        assert [path for path, _ in made(source, "flip-boolean")] == ["a.b.c"]


def test_identical_mutants_count_once():
    assert made("[ a a ]") == [("[a]", "[ a ]")]
