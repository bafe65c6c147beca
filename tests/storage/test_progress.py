"""What the learner has finished is remembered, and a broken record costs nothing else."""

import pytest

from game.storage.progress import PROGRESS, Progress, record


def test_trying_outranks_watching():
    for name, mode in (("a", "watch"), ("b", "try"), ("b", "watch"), ("c", "watch"), ("c", "try")):
        record(name, mode)
    progress, notice = PROGRESS.load()
    assert (progress.lessons, notice) == ({"a": "watch", "b": "try", "c": "try"}, "")


@pytest.mark.parametrize("content", [b"{", b"\xff", b'{"format": 1, "lessons": {"a": 1}}'])
def test_a_broken_file_gives_a_notice_and_is_kept_with_the_other_damaged_files(home, content):
    home.mkdir()
    (home / "progress.json").write_bytes(content)
    progress, notice = PROGRESS.load()
    assert progress.lessons == {}
    (kept,) = (home / "damaged").iterdir()
    assert "could not be read" in notice and str(kept) in notice
    record("a", "try")
    assert PROGRESS.load() == (Progress(lessons={"a": "try"}), "")
    assert kept.read_bytes() == content


def test_progress_from_a_newer_version_is_left_alone(home):
    home.mkdir()
    (home / "progress.json").write_bytes(b'{"format": 2}')
    assert "newer" in PROGRESS.load()[1]
    with pytest.raises(OSError, match="cannot be read"):
        record("a", "try")
    assert (home / "progress.json").read_bytes() == b'{"format": 2}'
