"""The benchmark's scenes and what each is meant to reach."""

import math
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "acceptance"))
import crowds  # noqa: E402
import machines  # noqa: E402

# Speed as a multiple of Chipmunk's.
TARGETS = {
    "gas-1k": 8, "gas-10k": 8, "gas-100k": 8, "mixed-20k": 14, "table-5k": 14, "galton-2k": 2.5, "pile-5k": 8,
    "sizes-2k": 2, "hopper-5k": 4, "gas-10k-sensors": 5,
    "polygon-gas-2k": 3, "rubble-2k": 7, "pyramid-820": 3, "mixer-1k": 2.5, "chains-1k": 1,
}
MILLION = "gas-1m"


@dataclass(frozen=True)
class Benchmark:
    build: Callable  # Returns the scene, and the width and height of its room.
    seconds: float
    # A cliff is compared with a plain scene, and should cost no more than its added work explains.
    plain: str | None = None
    limit: float | None = None


def remove_room(scene):
    scene.objects = [(tag, values) for tag, values in scene.objects if tag != "polygon"]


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
    remove_room(scene)
    scene.polygon(points, id="room")


def add_grain(scene, width, height):
    scene.circle(width / 2 + 0.01, height - 0.5, 0.1 / 40)


def add_fallen(scene, width, height):
    for i in range(2000):
        scene.circle(i % 100 * 0.3, -5 - i // 100 * 0.3, 0.1)


def add_spring(scene, width, height):
    """It rings at 160 Hz for ever, outside the room."""
    scene.circle(-1, 1, 0.1, id="bob", mass=1)
    scene.add("spring", a="bob", bx=-1, by=2, length=0.95, stiffness=1e6)


def add_heavy_ball(scene, width, height):
    """It has the mass of 10,000 grains, and lands after 2 s."""
    remove_room(scene)
    scene.room(width, 30, id="room")
    scene.circle(width / 2, 27, 1, id="ball", mass=320)


def swap_in_a_box(scene, width, height):
    middle = min(scene.circles().values(), key=lambda disc: math.hypot(disc["x"] - width / 2, disc["y"] - height / 3))
    scene.objects.remove(("circle", middle))
    scene.block(middle["x"], middle["y"], 0.2, 0.2, id="box")


def add_wrecking_ball(scene, width, height):
    """It has the mass of 500 bricks, and strikes at the bottom of its swing."""
    scene.circle(width / 2 - 11, 13, 1, id="ball", mass=40)
    scene.add("rope", a="ball", bx=width / 2 - 1, by=13)


def lay_a_bridge(scene, width, height):
    """Thirty hinged planks in a straight line take the place of the floor."""
    remove_room(scene)
    scene.polyline([(0, 0.1), (0, height)], id="left").polyline([(width, 0.1), (width, height)], id="right")
    pitch = width / 30
    for i in range(30):
        scene.block((i + 0.5) * pitch, -0.05, pitch, 0.1, id=f"plank{i}")
        scene.add("hinge", a=f"plank{i}", x=i * pitch, y=-0.05, **({"b": f"plank{i - 1}"} if i else {}))
    scene.add("hinge", a="plank29", x=width, y=-0.05)


def make_the_ball_heavy(scene, width, height):
    """It has the mass of 500 crates."""
    scene.objects[-1][1]["mass"] = 500


def loose_discs(spacing):
    """Rows of 22 in the middle of a room, which with no spacing are all at one point."""
    rng, scene = random.Random(1), machines.rough(0.5, 0.3).room(10, 10)
    for i in range(500):
        scene.circle(5 + spacing * (i % 22 - 11 + rng.uniform(-0.15, 0.15)), 5 + spacing * (i // 22 - 11), 0.1)
    return scene, 10, 10


SCENES = {name: Benchmark(*entry) for name, entry in (crowds.BENCHMARKS | machines.BENCHMARKS).items()}
SCENES["wall-500"] = Benchmark(lambda: machines.brick_wall(16, 30), 10)
SCENES["fountain-500"] = Benchmark(lambda: crowds.fountain(500), 10)
SCENES["rubble-500"] = Benchmark(lambda: machines.rubble(500, 30), 10)
SCENES["drum-600"] = Benchmark(lambda: machines.drum(600), 10)
SCENES["discs-500"] = Benchmark(lambda: loose_discs(0.3), 10)


def vary(plain, change, limit=None):
    def build():
        built = SCENES[plain].build()
        change(*built)
        return built

    return Benchmark(build, SCENES[plain].seconds, plain, limit)


SCENES |= {
    "gas-10k-drag": vary("gas-10k", add_drag, 3),
    "gas-10k-stray": vary("gas-10k", add_stray, 3),
    "gas-10k-outline": vary("gas-10k", ripple_the_room, 3),
    "galton-2k-fallen": vary("galton-2k", add_fallen),
    "pile-5k-grain": vary("pile-5k", add_grain),
    "pile-5k-minute": Benchmark(SCENES["pile-5k"].build, 60, "pile-5k"),
    "pile-5k-spring": vary("pile-5k", add_spring),
    "pile-5k-ball": vary("pile-5k", add_heavy_ball),
    "pile-5k-box": vary("pile-5k", swap_in_a_box),
    "wall-500-wrecked": vary("wall-500", add_wrecking_ball),
    "pyramid-820-heavy": vary("pyramid-820", make_the_ball_heavy),
    "rubble-500-bridge": vary("rubble-500", lay_a_bridge),
    "discs-500-stacked": Benchmark(lambda: loose_discs(0), 10, "discs-500"),
    "long-chain-1k": Benchmark(lambda: machines.chains(1, links=1_000), 10, "chains-1k"),
    "rubble-20k": Benchmark(lambda: machines.rubble(20_000, 800), 10, "rubble-2k"),
    "drum-2400": Benchmark(lambda: machines.drum(2_400), 10, "drum-600"),
    "fountain-5k": Benchmark(lambda: crowds.fountain(5_000), 10, "fountain-500"),
    MILLION: Benchmark(lambda: crowds.gas(1_000_000), 0.5),
}


def get_file(name, folder):
    """Writes the scene unless an up-to-date copy is there."""
    path = folder / f"{name}.xml"
    newest_source = max(Path(source).stat().st_mtime for source in (__file__, crowds.__file__, machines.__file__))
    if not path.exists() or path.stat().st_mtime < newest_source:
        folder.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(SCENES[name].build()[0].xml(), encoding="utf-8")
        partial.replace(path)
    return path
