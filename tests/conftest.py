from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import pytest

from game.storage.past_games import wait_for_records


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    """No test reads or writes the user's own saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("UNSETTLED_HOME", str(folder))
    yield folder
    wait_for_records()
