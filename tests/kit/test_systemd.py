"""The expected values follow systemd.service(5) and systemd.syntax(7)."""

import json
import random

from tests.helpers.evaluators import judge

ENVIRONMENT = {"ONE": "one", "TWO": "'two two' too", "EMPTY": ""}

CASES = [
    ("p  a\tb ", [["p", "a", "b"]]),
    ("""p "a b" 'c "d"' e"f g"h ''""", [["p", "a b", 'c "d"', "ef gh", ""]]),
    (r"p 'a'\''b' '\n\s\x41\101\u00e9' \d", [["p", "a'b", "\n AAé", "\\d"]]),
    ("p a \\\n# remark\n  b\nignored", [["p", "a", "b"]]),
    ("p a\\\\\nignored", [["p", "a\\"]]),
    ("p %% %%s %s %n 5% %-", [["p", "%", "%s", "/bin/sh", "u.service", "5%", "%-"]]),
    ("p ${ONE} ${TWO} ${EMPTY} ${UNSET}", [["p", "one", "'two two' too", "", ""]]),
    ("p $ONE $TWO $EMPTY $UNSET", [["p", "one", "two two", "too"]]),
    (
        "p a$ONE $$ONE $${ONE} ${ONE:-x} ${ONE",
        [["p", "a$ONE", "$ONE", "${ONE}", "${ONE:-x}", "${ONE"]],
    ),
    (r"p a ; q \; ';'", [["p", "a"], ["q", ";", ";"]]),
    ("-:p $ONE", [["p", "$ONE"]]),
    ("@p name a", [["p", "a"]]),
    (["old", "", "p", "q"], [["p"], ["q"]]),
]


def argvs(line):
    service = f"{{ serviceConfig.ExecStart = {line}; }}"
    return f'(kit.systemd.argvs {{ name = "u"; inherit (it) environment; service = {service}; }})'


def with_data(grader, root, checks, cases):
    data = json.dumps({"environment": ENVIRONMENT, "cases": cases})
    files = {"default.nix": "builtins.fromJSON (builtins.readFile ./data.json)", "data.json": data}
    return judge(grader, root, checks, files)


def test_documented_cases(grader, tmp_path):
    check = (
        f"map (c: kit.equals (kit.show (lib.head c)) (lib.last c) {argvs('lib.head c')}) it.cases"
    )
    assert with_data(grader, tmp_path, {"all": check}, CASES).messages == {}


def test_lines_that_systemd_refuses(grader, tmp_path):
    checks = {
        name: f"builtins.deepSeq {argvs(f'it.cases.{name}')} true"
        for name in ("quote", "specifier")
    }
    verdict = with_data(grader, tmp_path, checks, {"quote": "p 'a", "specifier": "p %Z"})
    assert "never closed" in verdict.messages["quote"]
    assert "%Z is no specifier" in verdict.messages["specifier"]


def spell(word, chance):
    """One of the many ways to write `word`."""
    pieces = []
    for character in word:
        quote = chance.choice(["", "'", '"'])
        plain = character not in f"\\\n{quote}" and (quote or character not in " \t'\";")
        if character in "%$":
            character *= 2
        elif not plain or (character.isascii() and chance.random() < 0.2):
            character = chance.choice(["\\x%02x", "\\%03o", "\\u%04x"]) % ord(character)
        pieces.append(quote + character + quote)
    return "".join(pieces) or '""'


def test_any_spelling_of_any_words_splits_back_into_them(grader, tmp_path):
    chance = random.Random(0)
    cases = []
    for _ in range(300):
        lengths = [chance.randrange(6) for _ in range(chance.randrange(5))]
        words = ["".join(chance.choices("ab0 \t\n'\"\\%$;{}#é", k=n)) for n in lengths]
        line = chance.choice([" ", "\t ", " \\\n "]).join(spell(w, chance) for w in ["p", *words])
        if "\n #" not in line:
            cases.append((line, [["p", *words]]))
    check = (
        f"map (c: kit.equals (kit.show (lib.head c)) (lib.last c) {argvs('lib.head c')}) it.cases"
    )
    assert with_data(grader, tmp_path, {"all": check}, cases).messages == {}


def test_any_line_is_split_into_words_or_refused_and_never_aborts(grader, tmp_path):
    chance = random.Random(0)
    pieces = [*" \t\n'\"\\%$;{}#-:@aé07", r"\x", r"\u", "${ONE}", "$TWO", "%n"]
    lines = ["".join(chance.choices(pieces, k=chance.randrange(10))) for _ in range(300)]
    words = f"lib.all builtins.isString (lib.concatLists {argvs('line')})"
    check = (
        f"map (line: let tried = builtins.tryEval ({words}); "
        "in kit.require (tried.value || !tried.success) (kit.show line)) it.cases"
    )
    assert with_data(grader, tmp_path, {"all": check}, lines).messages == {}


def test_the_at_prefix_without_a_name_is_refused(grader, tmp_path):
    check = f"builtins.deepSeq {argvs('it.cases')} true"
    assert "would refuse" in with_data(grader, tmp_path, {"all": check}, "@p").messages["all"]
