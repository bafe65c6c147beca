"""What format 1 allowed on both of its planets, though it means something on only one.

Users' files and programs rely on it. So this is the one shared module that may name a planet.
"""

from __future__ import annotations

MARKER_KEYS = {"luna": "repaired", "strannos": "polarity"}
"""A format 1 save gave every node both keys. A node's marker is the one of its own planet."""
IDLE_CARD_KEYS = {"luna": ("polarity",), "strannos": ("repaired", "on_repair")}
"""Keys of a node card that are allowed there, and do nothing."""
IDLE_NODE_FLAGS = {"strannos": ("repaired",)}
"""Keys of a [[node]] that are allowed there if they are false."""
IDLE_MOMENTS = {"strannos": {"program": "If ever a program runs"}}
VIEW_LISTS = ("nexus", "program")
"""`view()` promises these on every planet."""
