#!/usr/bin/env python3
"""Large scenes of rotating bodies and joints. `machines.py FOLDER` writes the benchmark set."""

import math
import random

from crowds import write_benchmarks
from harness import Scene
from shapes import place, regular

ELL = [(-0.1, -0.1), (0.1, -0.1), (0.1, -0.02), (-0.02, -0.02), (-0.02, 0.1), (-0.1, 0.1)]


def rough(restitution=0.2, friction=0.5):
    return Scene(gravity_y=-9.81, restitution=restitution, wall_restitution=restitution, friction=friction)


def add_piece(scene, rng, x, y, **more):
    """A disc, a convex polygon or a concave one, within 0.145 of (x, y)."""
    kind = rng.randrange(6)
    if kind == 0:
        return scene.circle(x, y, rng.uniform(0.08, 0.12), **more)
    outline = ELL if kind == 1 else regular(kind + 1, rng.uniform(0.11, 0.14))
    return scene.moving_polygon(place(outline, x, y, rng.uniform(0, 6.28)), **more)


def polygon_gas(count, seed=1):
    rng, scene, columns = random.Random(seed), Scene(), math.ceil(math.sqrt(count))
    side = columns * 0.4
    scene.room(side, side)
    for i in range(count):
        x, y = (i % columns + 0.5) * 0.4, (i // columns + 0.5) * 0.4
        add_piece(scene, rng, x, y, vx=rng.gauss(0, 1), vy=rng.gauss(0, 1))
    return scene, side, side


def rubble(count, columns, seed=1):
    rng, scene = random.Random(seed), rough()
    width, height = columns * 0.3, (count // columns + 6) * 0.3
    scene.room(width, height)
    for i in range(count):
        add_piece(scene, rng, (i % columns + 0.5) * 0.3, (i // columns + 1) * 0.3)
    return scene, width, height


def pyramid(rows, shot=0.0):
    """Unit crates, and a ball of 50 crates' mass that comes at the speed `shot`."""
    scene, width, height = rough(0.0, 0.6), 3.0 * rows, 2.0 * rows
    scene.room(width, height)
    for row in range(rows):
        for column in range(rows - row):
            scene.block(rows + column + row / 2 + 0.5, row + 0.5, 1, 1)
    if shot:
        scene.circle(rows - 3, rows / 4, 1.5, vx=shot, mass=50)
    return scene, width, height


def mixer(count, seed=1):
    """A motor turns a paddle through a heap, which so never sleeps."""
    rng, scene, columns = random.Random(seed), rough(), math.ceil(math.sqrt(count))
    width = columns * 0.3
    height, hub = 1.6 * width, 0.34 * width
    scene.room(width, height)
    scene.block(width / 2, hub, 0.42 * width, 0.3, id="paddle", mass=5)
    scene.add("hinge", a="paddle", x=width / 2, y=hub, motor_speed=0.6, motor_torque=1e5)
    for i in range(count):
        add_piece(scene, rng, (i % columns + 0.5) * 0.3, hub + 0.5 + i // columns * 0.3)
    return scene, width, height


def chains(count, links=20):
    """Chains of hinged bars, let go level, that swing without meeting."""
    scene, reach = rough(), links * 0.3 + 1
    width, height = 2 * reach * count, 2 * reach
    scene.room(width, height)
    for chain in range(count):
        x = (2 * chain + 1) * reach
        for link in range(links):
            scene.block(x + (link + 0.5) * 0.3, reach, 0.26, 0.1, id=f"c{chain}-{link}")
            other = {"b": f"c{chain}-{link - 1}"} if link else {}
            scene.add("hinge", a=f"c{chain}-{link}", x=x + link * 0.3, y=reach, **other)
    return scene, width, height


def brick_wall(columns, rows):
    """Bricks of 0.4 by 0.2 in running bond, with half bricks at the ends, from the middle of a room."""
    scene, width, height = rough(0.1, 0.6), 40.0, 20.0
    scene.room(width, height)
    for row in range(rows):
        joints = sorted({0, 2 * columns, *range(row % 2, 2 * columns, 2)})
        for left, right in zip(joints, joints[1:]):
            scene.block(width / 2 + 0.1 * (left + right), 0.2 * row + 0.1, 0.2 * (right - left), 0.2)
    return scene, width, height


def drum(count, seed=1):
    """A motor turns a six-sided drum of rubble, whose rim moves at 4 m/s whatever its size."""
    rng, scene, columns = random.Random(seed), rough(), math.ceil(math.sqrt(count))
    radius = 0.25 * columns + 0.3
    # One outline, with a slit too narrow to pass.
    angles = [0.002 + (2 * math.pi - 0.004) * corner / 6 for corner in range(7)]
    scene.moving_polygon([(reach * math.cos(angle), reach * math.sin(angle))
                          for reach, way in ((radius + 0.4, 1), (radius, -1)) for angle in angles[::way]],
                         id="drum", mass=count / 10)
    scene.add("hinge", a="drum", x=0, y=0, motor_speed=4 / radius, motor_torque=1e7)
    for i in range(count):
        add_piece(scene, rng, (i % columns - columns / 2 + 0.5) * 0.3, (i // columns - columns / 2 + 0.5) * 0.3)
    return scene, 2 * radius, 2 * radius


# name: (scene builder, simulated seconds)
BENCHMARKS = {
    "polygon-gas-2k": (lambda: polygon_gas(2_000), 10),
    "rubble-2k": (lambda: rubble(2_000, 80), 10),
    "pyramid-820": (lambda: pyramid(40, shot=30), 10),
    "mixer-1k": (lambda: mixer(1_000), 10),
    "chains-1k": (lambda: chains(50), 10),
}

if __name__ == "__main__":
    write_benchmarks(BENCHMARKS, __doc__)
