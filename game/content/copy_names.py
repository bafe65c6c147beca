"""The names that browsers and desktops give to a second download or a copy of a file."""

from __future__ import annotations

import re

_COPY = "(?:copy|kopie|kopia?|copie|c[oó]pia|kopya|kopio|коп[иі]я|[副複]本|コピー|복?사본)"
_SURE = re.compile(
    rf"""
    (?: \ ?\(\d{{1,3}}\) | \[\d{{1,3}}\]                      # box (1), box(1), box[1]
      | (?:\ -\ |\ |の) {_COPY} (?:\ \d{{1,3}})?              # box - Copy, box copy 2
      | \ ?\( (?:\w+\ )? {_COPY} (?:\ \d{{1,3}})? \)          # box (another copy), box (Copy 2)
      | \.zip                                                 # box.zip.1, box.zip.zip
    )$ | ^copy\ (?:\(\d+\)\ )?of\                             # Copy of box
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER = re.compile(r"[-_ ]\d{1,2}$")
"""The ending that Safari ("box-2") or the Finder ("box 2") gives a copy, or an author a sequel."""


def earlier_names(name: str, numbers_too: bool = False) -> list[str]:
    """Returns the name, and then what it was before each copying, the original last.

    "box - Copy (2)" gives that, "box - Copy" and "box". `numbers_too` takes "box-2" for a copy.
    """
    shorter = _SURE.sub("", name, count=1)
    if shorter == name and numbers_too:
        shorter = _NUMBER.sub("", name)
    shorter = shorter.strip()
    is_original = shorter == name or not shorter or shorter.startswith(".")
    return [name] if is_original else [name, *earlier_names(shorter, numbers_too)]


def original_name(name: str) -> str:
    return earlier_names(name)[-1]
