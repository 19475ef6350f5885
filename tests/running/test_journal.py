import pytest

from nixbench.studies.running.journal import Journal
from nixbench.support.errors import InputError


def test_an_entry_that_a_crash_cut_short_is_dropped_and_written_over(tmp_path):
    path = tmp_path / "journal.jsonl"
    Journal(path).append({"n": 1})
    with path.open("ab") as stream:
        stream.write(b'{"n": 2, "unfin')
    journal = Journal(path)
    assert list(journal.entries()) == [{"n": 1}]
    journal.append({"n": 3})
    assert list(Journal(path).entries()) == [{"n": 1}, {"n": 3}]


def test_a_damaged_entry_is_named_and_not_skipped(tmp_path):
    path = tmp_path / "journal.jsonl"
    path.write_text('{"n": 1}\n{"n\n{"n": 3}\n')
    with pytest.raises(InputError, match=r"journal\.jsonl: line 2 is damaged"):
        list(Journal(path).entries())
