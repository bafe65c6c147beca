"""`bench`: how smooth the window is on this machine."""

from __future__ import annotations

import json
from argparse import Namespace
from typing import Any

from game.cli.failures import complain
from game.cli.window import windowed
from game.ui.bench.measures import benchmark

_FRAMES = 500


def run(arguments: Namespace) -> int:
    def measure() -> None:
        found = benchmark(arguments.size, _FRAMES, lambda name: complain(f"Measuring {name}"))
        print(json.dumps(found, indent=2) if arguments.json else report(found))

    return windowed(measure)


def report(found: dict[str, Any]) -> str:
    floor, launch, idle = found["floor_ms"], found["launch"], found["idle_percent"]
    lines = [
        f"{found['level']} at {found['size'][0]}x{found['size'][1]}, on {found['machine']}",
        f"floor (one blit and flip): {floor:.2f} ms",
    ]
    for name, times in found["scenes"].items():
        spans = {key[:-3]: ms for key, ms in times.items() if key.endswith("_ms")}
        parts = [f"{key} {ms:5.2f} ms ({ms / floor:.1f}x)" for key, ms in spans.items()]
        if "late" in times:
            parts.append(f"{times['late']} of {times['frames']} frames late")
        lines.append(f"{name:>6}: {', '.join(parts)}")
    if launch:
        ratio = launch["title_ms"] / launch["bare_ms"]
        lines.append(f"launch: {launch['title_ms']:.0f} ms ({ratio:.1f}x a bare window)")
    else:
        lines.append("launch: not measured, since that needs the game installed with Python")
    lines += [
        f"idle, {name.replace('_', ' ')}: {share:.1f}% of a core" for name, share in idle.items()
    ]
    if None not in found["memory_mb"]:
        sizes = ", ".join(f"{size:.0f}" for size in found["memory_mb"])
        lines.append(f"memory after each game: {sizes} MB")
    for name, costs in found["tenfold"].items():
        lines.append(f"10x the {name}: {', '.join(f'{k} {x:.1f}x' for k, x in costs.items())}")
    return "\n".join(lines)
