"""The benchmark's scenes and what each is meant to reach."""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "acceptance"))
import crowds  # noqa: E402

# Speed as a multiple of Chipmunk's.
TARGETS = {"gas-1k": 8, "gas-10k": 8, "gas-100k": 8, "mixed-20k": 14, "table-5k": 14, "galton-2k": 1.6, "pile-5k": 8}
MILLION = "gas-1m"


@dataclass(frozen=True)
class Cliff:
    """A small change to a plain scene, which should cost little."""

    plain: str
    change: Callable
    limit: float | None
    duration_factor: float = 1


def add_drag(scene, width, height):
    scene.world["air_drag"] = 0.05


def add_stray(scene, width, height):
    scene.circle(width + 1000, height + 1000, 0.1, vx=1)


def ripple_the_room(scene, width, height):
    corners = [(0, 0), (width, 0), (width, height), (0, height)]
    outwards = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    points = []
    for (x0, y0), (x1, y1), (nx, ny) in zip(corners, corners[1:] + corners[:1], outwards):
        for share in (step / 2500 for step in range(2500)):
            bulge = 0.2 * math.sin(20 * math.pi * share) ** 2
            points.append((x0 + (x1 - x0) * share + nx * bulge, y0 + (y1 - y0) * share + ny * bulge))
    scene.objects = [(tag, values) for tag, values in scene.objects if tag != "polygon"]
    scene.polygon(points, id="room")


def add_grain(scene, width, height):
    scene.circle(width / 2 + 0.01, height - 0.5, 0.1 / 40)


def add_fallen(scene, width, height):
    for i in range(2000):
        scene.circle(i % 100 * 0.3, -5 - i // 100 * 0.3, 0.1)


CLIFFS = {
    "gas-10k-drag": Cliff("gas-10k", add_drag, 3),
    "gas-10k-stray": Cliff("gas-10k", add_stray, 3),
    "gas-10k-outline": Cliff("gas-10k", ripple_the_room, 3),
    "pile-5k-grain": Cliff("pile-5k", add_grain, None),
    "galton-2k-fallen": Cliff("galton-2k", add_fallen, None),
    "pile-5k-minute": Cliff("pile-5k", lambda *_: None, None, duration_factor=6),
}
NAMES = [*crowds.BENCHMARKS, *CLIFFS, MILLION]


def get_duration(name):
    if name in CLIFFS:
        return get_duration(CLIFFS[name].plain) * CLIFFS[name].duration_factor
    return 0.5 if name == MILLION else crowds.BENCHMARKS[name][1]


def build(name):
    if name == MILLION:
        return crowds.gas(1_000_000)[0]
    scene, width, height = crowds.BENCHMARKS[CLIFFS[name].plain if name in CLIFFS else name][0]()
    if name in CLIFFS:
        CLIFFS[name].change(scene, width, height)
    return scene


def get_file(name, folder):
    """Writes the scene unless an up-to-date copy is there."""
    path = folder / f"{name}.xml"
    newest_source = max(Path(source).stat().st_mtime for source in (__file__, crowds.__file__))
    if not path.exists() or path.stat().st_mtime < newest_source:
        folder.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(build(name).xml(), encoding="utf-8")
        partial.replace(path)
    return path
