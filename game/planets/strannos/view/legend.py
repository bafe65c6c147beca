"""What Strannos's own icons mean."""

from __future__ import annotations

from game.ui.layout.legend import icon

SIGNS = (
    icon("positive", "Positive", "The node's polarity is positive. Its card is pale pink.", "S9"),
    icon("negative", "Negative", "The node's polarity is negative. Its card is blue.", "S9"),
    icon("tempest", "Solar tempest", "The trigger that draws a tempest card.", "S8"),
    icon("mystery", "Mystery", "The mystery cards that have been uncovered.", "S1"),
)
