"""Keeps the window's process small, and the garbage collector out of its frames."""

from __future__ import annotations

import ctypes
import gc
import platform
from functools import cache

_M_MMAP_THRESHOLD, _A_SMALL_PICTURE = -3, 128 * 1024
_SELDOM = 300


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune() -> None:
    # A full collection is slow, and `tidy` makes one at each change of screen anyway.
    gc.set_threshold(*gc.get_threshold()[:2], _SELDOM)
    # By default glibc soon puts pictures on its heap, which then keeps 70 MB of freed ones.
    if libc := _glibc():
        libc.mallopt(_M_MMAP_THRESHOLD, _A_SMALL_PICTURE)


def tidy() -> None:
    """Collects all garbage, which takes two frames, and exempts what survives from collections."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    trim()


def trim() -> None:
    """Gives the system back the free pages amid the heap, which small pictures leave behind."""
    if libc := _glibc():
        libc.malloc_trim(0)
