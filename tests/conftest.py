from __future__ import annotations

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test reads or writes the user's own saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("UNSETTLED_HOME", str(folder))
    return folder
