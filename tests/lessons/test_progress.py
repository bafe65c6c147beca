"""What the learner has finished is remembered, and a broken record costs nothing else."""

import pytest

from game.storage.progress import load_progress, record


def test_trying_outranks_watching():
    for name, mode in (("a", "watch"), ("b", "try"), ("b", "watch"), ("c", "watch"), ("c", "try")):
        record(name, mode)
    progress, notice = load_progress()
    assert (progress.lessons, notice) == ({"a": "watch", "b": "try", "c": "try"}, "")


@pytest.mark.parametrize("content", [b"{", b"\xff", b'{"format": 2}', b'{"lessons": {"a": 1}}'])
def test_a_broken_file_gives_a_notice_and_is_kept(home, content):
    home.mkdir()
    (home / "progress.json").write_bytes(content)
    progress, notice = load_progress()
    assert progress.lessons == {}
    assert "could not be read" in notice
    record("a", "try")
    assert load_progress()[0].lessons == {"a": "try"}
    assert (home / "progress.broken").read_bytes() == content
