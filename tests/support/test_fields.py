from pathlib import Path

import pytest

from nixbench.support.errors import InputError
from nixbench.support.fields import Fields


def fields(value):
    return Fields({"key": value}, ["key"], Path("a.toml"))


@pytest.mark.parametrize(
    ("getter", "written", "read"),
    [
        ("text", " a ", "a"),
        ("number", "1.5", 1.5),
        ("integer", " 3 ", 3),
        ("integer", 3.0, 3),
        ("integer", 2**63 + 1, 2**63 + 1),
        ("integer", str(2**63 + 1), 2**63 + 1),
        ("flag", "No", False),
        ("flag", False, False),
        ("flag", "TRUE", True),
        ("texts", ["a ", "b"], ("a", "b")),
    ],
)
def test_values_as_people_write_them(getter, written, read):
    assert getattr(fields(written), getter)("key") == read


@pytest.mark.parametrize(
    ("getter", "written", "cause"),
    [
        ("text", None, "is missing"),
        ("text", " ", "is empty"),
        ("text", False, "must be text, but is False. Put the value in quotes"),
        ("number", True, "must be a number"),
        ("number", "nan", "must be a number"),
        ("number", 10**400, "must be a number"),
        ("number", -1, "must be a number, at least 0"),
        ("integer", 1.5, "must be a whole number"),
        ("flag", "maybe", "must be true or false"),
        ("texts", "a", "must be a list of texts"),
    ],
)
def test_a_wrong_value_names_the_file_and_the_field(getter, written, cause):
    with pytest.raises(InputError, match=f"a.toml: 'key' {cause}"):
        getattr(fields(written), getter)("key")


def test_false_and_zero_are_defaults_too():
    assert fields(None).flag("key", False) is False
    assert fields(None).integer("key", 0) == 0


def test_a_choice_ignores_case_and_suggests():
    assert fields("HARD").choice("key", ["core", "hard"]) == "hard"
    with pytest.raises(InputError, match="Did you mean 'hard'"):
        fields("hrad").choice("key", ["core", "hard"])


def test_a_misspelt_key_is_named_in_full():
    with pytest.raises(InputError, match=r"'key\[1\].ponts' .* Did you mean 'points'"):
        fields([{"points": 1}, {"ponts": 1}]).tables("key", ["points"])
    with pytest.raises(InputError, match="'key' must be a table"):
        fields([]).table("key", [])
