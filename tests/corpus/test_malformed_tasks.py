"""A malformed task is refused with its file, its field and a remedy."""

import codecs

import pytest

from nixbench.corpus.contracts import load_fixtures
from nixbench.corpus.loading import load_corpus
from nixbench.support.errors import InputError
from tests.helpers.commands import nixbench
from tests.helpers.corpora import write_files, write_task


@pytest.fixture
def task(tmp_path):
    return write_task(tmp_path, "one")


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def load(root):
    return [(task, load_fixtures(task)) for task in load_corpus(root).tasks]


def assert_refused(root, file, *words):
    with pytest.raises(InputError) as refusal:
        load(root)
    assert str(refusal.value).startswith(f"{file}: ")
    for word in words:
        assert word in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "field", "remedy"),
    [
        ("difficulty", "dificulty", "'dificulty'", "Did you mean 'difficulty'?"),
        ("points = 40", "point = 40", "'criteria[1].point'", "Did you mean 'points'?"),
        ('"debugging"', '"flake"', "'category'", "Did you mean 'flakes'?"),
        ('"easy"', '"trivial"', "'difficulty'", "Choose from: easy, hard, medium."),
        ("points = 40", "points = 30", "sum to 90, but max_score is 100", "Make them equal."),
        ("points = 40", "points = -40", "'criteria[1].points'", "at least 0"),
        ("points = 40", "points = nan", "'criteria[1].points'", "plain digits"),
        ('"question"', '"answer"', "duplicate id 'answer'", "Rename one."),
        ('id = "one"', 'id = "../one"', "'id'", "letters, digits"),
        ('name = "Answer one"', "", "'name'", "Add it."),
        ("name", "systems = []\nname", "'systems'", '["any"]'),
        ("name", 'evaluator = "../../check.nix"\nname', "'evaluator'", "leaves the task"),
        ("name", 'evaluator = "/etc/passwd"\nname', "'evaluator'", "leaves the task"),
        ("name", 'evaluator = "starter/answer.nix"\nname', "'evaluator'", "agents would see"),
        ("name", 'evaluator = "reference/answer.nix"\nname', "'evaluator'", "Move it into tests/"),
        ("name", 'evaluator = "tests/no.nix"\nname', "'evaluator'", "Create it"),
        ("name", 'evaluator = "a\\u0000b"\nname', "'evaluator'", "Create it"),
        ("name", 'tools = ["cc"]\nname', "'tools'", "builds = true"),
        ("name", 'builds = true\ntools = ["nix >= 2.26"]\nname', "'tools'", "nix>=2.26"),
        ("name", 'builds = true\ntools = ["nix>=latest"]\nname', "'tools'", "nix>=2.26"),
        ("name", 'builds = true\ntools = ["python3>=3.11"]\nname', "'tools'", "bare name"),
        ("name", 'builds = true\ntools = [""]\nname', "'tools'", "bare name"),
        ('"easy"', "easy", "line 4", "not valid TOML"),
    ],
)
def test_metadata(tmp_path, task, old, new, field, remedy):
    edit(task / "metadata.toml", old, new)
    assert_refused(tmp_path, task / "metadata.toml", field, remedy)


@pytest.mark.parametrize("other", ["one", "ONE"])
def test_duplicate_id(tmp_path, task, other):
    copy = write_task(tmp_path, "two") / "metadata.toml"
    edit(copy, '"two"', f'"{other}"')
    assert_refused(tmp_path, copy, "duplicate id", str(task), "Give each task its own.")


@pytest.mark.parametrize(
    "part", ["prompt.md", "starter", "reference", "tests", "starter/answer.nix", "metadata.toml"]
)
def test_a_link_that_leaves_the_task(tmp_path, task, part):
    (task / part).rename(tmp_path / "outside")
    (task / part).symlink_to(tmp_path / "outside")
    with pytest.raises(InputError, match="leaves the task") as refusal:
        load(tmp_path)
    assert str(refusal.value).startswith(str(task))


def test_a_starter_may_not_be_the_reference_in_disguise(tmp_path, task):
    (task / "starter/hint").symlink_to("../reference/answer.nix")
    assert_refused(tmp_path, task / "starter/hint", "Replace it with a copy.")


@pytest.mark.parametrize("target", [".", "reference", "tests"])
def test_nor_may_it_be_a_link_to_another_part(tmp_path, task, target):
    (task / "starter").rename(tmp_path / "outside")
    (task / "starter").symlink_to(target)
    assert_refused(tmp_path, task / "starter", "Replace it with a copy.")


def test_a_link_within_the_starter_is_fine(tmp_path, task):
    (task / "starter/default.nix").symlink_to("answer.nix")
    assert len(load(tmp_path)) == 1


@pytest.mark.parametrize("part", ["prompt.md", "starter", "metadata.toml"])
def test_a_missing_part(tmp_path, task, part):
    (task / part).rename(tmp_path / "outside")
    assert_refused(tmp_path, task / part)


@pytest.mark.parametrize(
    ("content", "cause"), [(b" \n", "is empty"), (b"caf\xe9\n", "line 1 is not UTF-8")]
)
def test_validate_refuses_a_prompt_that_no_agent_could_use(tmp_path, task, content, cause):
    (task / "prompt.md").write_bytes(content)
    said = nixbench("validate", "--corpus-root", tmp_path, expect=2).stderr
    assert f"{task / 'prompt.md'}: {cause}" in said


@pytest.mark.parametrize(
    ("old", "new", "field", "remedy"),
    [
        ("failing", "fails", "'fails'", "Did you mean 'failing'?"),
        ('"reject"', '"rejected"', "'outcome'", "Did you mean 'reject'?"),
        ('"answer"', '"anser"', "'failing'", "Did you mean 'answer'?"),
        ('"reject"', '"pass"', "'failing'", "contradicts 'outcome'"),
        ('["answer", "question"]', "[]", "'failing'", "contradicts 'outcome'"),
        ('["answer", "question"]', '"answer"', "'failing'", "Write it like"),
        ('"Has neither."', '""', "'description'", "Give it a value."),
    ],
)
def test_case_file(tmp_path, task, old, new, field, remedy):
    case = tmp_path / "contracts/one/empty/case.toml"
    edit(case, old, new)
    assert_refused(tmp_path, case, field, remedy)


def test_a_fixture_without_a_candidate(tmp_path, task):
    candidate = tmp_path / "contracts/one/sum/candidate"
    candidate.rename(tmp_path / "outside")
    assert_refused(tmp_path, candidate, "Put the fixture's files there.")


@pytest.mark.parametrize("name", ["reference", "starter"])
def test_a_fixture_may_not_take_a_reserved_name(tmp_path, task, name):
    folder = (tmp_path / "contracts/one/sum").rename(tmp_path / "contracts/one" / name)
    assert_refused(tmp_path, folder, "Rename")


def test_hidden_folders_are_no_fixtures(tmp_path, task):
    write_files(tmp_path, {"contracts/one/.idea/workspace.xml": ""})
    assert [fixture.name for fixture in load(tmp_path)[0][1]] == ["empty", "sum"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    ],
    ids=["bom", "crlf", "bom-crlf", "utf-16"],
)
def test_toml_as_windows_saves_it(tmp_path, task, save):
    before = load(tmp_path)
    for file in tmp_path.rglob("*.toml"):
        file.write_bytes(save(file.read_text()))
    assert load(tmp_path) == before


@pytest.mark.parametrize(
    ("old", "new", "criterion"),
    [
        ("  question = ", "  riddle = ", "question"),
        ("  question = ", "  extra = true;\n  question = ", "extra"),
    ],
)
def test_criteria_that_differ_from_the_evaluators(tmp_path, task, old, new, criterion):
    edit(task / "tests/check.nix", old, new)
    first, _ = nixbench("validate", "--corpus-root", tmp_path, expect=2).stdout.splitlines()
    for word in ("check.nix", "metadata.toml", criterion):
        assert word in first
