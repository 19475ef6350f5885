"""Keys stay out of the log, the command and the details."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nixbench.agents.model import AgentSpec
from nixbench.agents.redaction import RedactedStream, Redactor, storable_spec

KEY = "made-up-0123456789"
SHAPED = "sk-" + "madeup" * 6


@given(
    st.lists(st.sampled_from([KEY, KEY[:9], "6789-and-more", f" {SHAPED} ", " sk", "\n", "é"])),
    st.lists(st.integers(1, 30), min_size=1),
)
def test_where_the_chunks_break_makes_no_difference(words, sizes):
    redactor, written = Redactor([KEY, "0123456789-and-more"]), []
    data = rest = "".join(words).encode()
    stream = RedactedStream(redactor, written.append)
    while rest:
        size = sizes[len(written) % len(sizes)]
        stream(rest[:size])
        rest = rest[size:]
    stream.close()
    assert b"".join(written) == redactor(data)
    assert KEY.encode() not in b"".join(written)
    assert SHAPED.encode() not in b"".join(written)


def test_only_what_could_begin_a_key_is_held_back():
    assert Redactor([KEY]).split(b"working") == (b"working", b"")
    assert Redactor([KEY]).split(b"it is made-") == (b"it is ", b"made-")


@pytest.mark.parametrize(
    "command",
    [
        f"MY_API_KEY={KEY} agent",
        f"export TOKEN='{KEY}'; agent",
        f"agent --api-key {KEY}",
        f'agent --verbose --password="{KEY}"',
        f"curl -H 'Authorization: Bearer {KEY}'",
        f"curl -H 'x-api-key: {KEY}'",
        f"""agent --config '{{"apiKey": "{KEY}"}}'""",
        f"agent https://user:{KEY}@example.invalid/",
        f"agent https://example.invalid/v1?key={KEY}",
    ],
)
def test_a_key_in_a_command_is_not_stored(command):
    assert storable_spec(AgentSpec(command=command)).command == command.replace(KEY, "[redacted]")


def test_settings_are_not_taken_for_keys():
    command = "KEY_FILE=./some/file agent --max-tokens 100000000 task-with-a-very-long-name-indeed"
    assert storable_spec(AgentSpec(command=command)).command == command


def test_no_key_reaches_the_log_or_the_outcome(stage, monkeypatch):
    monkeypatch.setenv("SOME_TOKEN", KEY)
    monkeypatch.setenv("ODDLY_NAMED", "another-made-up-one")
    command = (
        'printf %.9s "$SOME_TOKEN"; sleep 0.2; echo "${SOME_TOKEN#?????????}"; '
        f'echo "$ODDLY_NAMED" {SHAPED} >&2; exit 3'
    )
    ran = stage.run(command, pass_env=("ODDLY_NAMED",))
    assert ran.log.split() == ["[redacted]"] * 3
    assert ran.outcome.detail.endswith("status 3: [redacted] [redacted]")
    assert SHAPED not in ran.outcome.command


def test_a_new_key_is_not_a_new_configuration(stage):
    first, second, other = (
        stage.prepare(command).identity
        for command in (f"KEY={KEY} true", f"KEY={KEY}-2 true", f"KEY={KEY} false")
    )
    assert first == second != other
