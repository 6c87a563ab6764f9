#!/usr/bin/env python3
"""Corners that are exactly in line, floors of tiles and finely drawn curves."""

import math

from harness import Scene, at_most, case, main, near
from shapes import energies, tile

G = 9.81
# Each adds a body of this width and height, or diameter, at a point.
BODIES = {
    "disc": lambda scene, x, y, size, **more: scene.circle(x, y, size / 2, id="a", **more),
    "box": lambda scene, x, y, size, **more: scene.box(x, y, size, size, id="a", **more),
    "block": lambda scene, x, y, size, **more: scene.block(x, y, size, size, id="a", **more),
}


def tiled_floor(count, **world):
    scene = Scene(**world)
    for i in range(count):
        scene.polygon(tile(i, -0.25, i + 1, 0))
    return scene


@case
def bodies_along_weightless_tiles(run):
    for name, add in BODIES.items():
        scene = add(Scene(), 10, 6, 12, vx=40)
        for left in range(0, 480, 32):
            scene.polygon(tile(left, -32, left + 32, 0))
        last = run(scene, 10).last["a"]
        near(f"x of the {name}", last.x, 410, 1e-6)
        near(f"spin of the {name}", last.spin, 0, 1e-9)


@case
def bodies_fall_past_a_ledge(run):
    for name, add in BODIES.items():
        for edge, size in ((0, 0.5), (0.3, 0.2), (100.7, 0.1)):
            scene = Scene(gravity_y=-10, wall_restitution=0, friction=0.5).polygon(tile(edge, -1, edge + 3, 0))
            near(f"y of the {name} at {edge}", run(add(scene, edge - size / 2, 2, size), 2).last["a"].y, -18, 1e-3)


@case
def bodies_enter_a_shaft_of_their_own_width(run):
    for name, add in BODIES.items():
        for left, size in ((0, 0.5), (0.1, 0.2), (7.3, 0.7)):
            for restitution in (0, 1):
                scene = Scene(gravity_y=-10, wall_restitution=restitution, friction=0.5)
                for row in range(6):
                    scene.polygon(tile(left - 1, -row - 1, left, -row))
                    scene.polygon(tile(left + size, -row - 1, left + size + 1, -row))
                last = run(add(scene, left + size / 2, 2, size), 2).last["a"]
                near(f"y of the {name} at {left}, e={restitution}", last.y, -18, 1e-3)


@case
def boxes_pass_each_other_flush(run):
    for rotates in ("false", "true"):
        scene = Scene().box(0, 0.1, 0.2, 0.2, id="a", vx=1, rotates=rotates)
        scene.box(1, 0.3, 0.2, 0.2, id="b", rotates=rotates)
        last = run(scene, 3).last
        near("x", last["a"].x, 3, 1e-9)
        at_most("the other's speed", last["b"].speed, 1e-9)


@case
def seams_add_no_speed(run):
    for name, add in BODIES.items():
        for speed, restitution in ((10, 1), (1, 0), (-1, 1), (0.3, 0), (0.03, 0)):
            scene = add(tiled_floor(42, gravity_y=-G, wall_restitution=restitution),
                        0.5 if speed > 0 else 41.5, 0.25, 0.5, vx=speed)
            last = run(scene, (40 if name == "disc" or abs(speed) > 0.1 else 4) / abs(speed)).last["a"]
            near(f"speed of the {name} after the seams at {speed}", last.vx / speed, 1, 1e-6)


@case
def dropped_bodies_keep_their_speed_over_seams(run):
    for name, add in BODIES.items():
        scene = add(tiled_floor(42, gravity_y=-G, wall_restitution=0.3), 0.5, 0.4, 0.5, vx=1.3)
        near(f"speed of the {name}", run(scene, 30).last["a"].vx, 1.3, 1e-4)


@case
def bodies_rebound_from_a_wall_at_a_seam(run):
    """Their rear faces are then in line with the side of a tile, into which they have sunk a little."""
    for name, add in BODIES.items():
        for size in (1, 2):
            scene = add(tiled_floor(8, gravity_y=-G).polyline([(8, 0), (8, 5)]), 1.3, size / 2, size, vx=1)
            result = run(scene, 10, events=True)
            near(f"speed of the {name} of size {size}", result.last["a"].vx, -1, 1e-4)
            near(f"impacts of the {name} of size {size}", len(result.events), 1, 0)


@case
def box_is_pulled_away_from_a_wall_at_a_seam(run):
    for name in ("box", "block"):
        scene = tiled_floor(8, gravity_x=-0.5, gravity_y=-G, wall_restitution=0).polyline([(8, 0), (8, 5)])
        BODIES[name](scene, 5.5, 0.52, 1, vx=3)
        at_most(f"x of the {name}", run(scene, 4).last["a"].x, 6)


@case
def wheels_roll_evenly_over_seams(run):
    world = {"gravity_y": -G, "wall_restitution": 0, "friction": 1}
    ball = tiled_floor(42, **world).circle(0.5, 0.25, 0.25, id="a", vx=1, spin=-4)
    cart = tiled_floor(42, **world).block(0.9, 0.25, 0.9, 0.1, id="a", vx=1)
    for name, x in (("back", 0.5), ("front", 1.3)):
        cart.circle(x, 0.25, 0.25, id=name, vx=1, spin=-4).add("hinge", a=name, b="a", x=x, y=0.25)
    for name, scene in (("ball", ball), ("cart", cart)):
        near(f"speed of the {name}", run(scene, 39).last["a"].vx, 1, 1e-4)


@case
def a_crowd_gains_nothing_from_seams(run):
    """So many contacts go to the pile solver."""
    scene = tiled_floor(180, gravity_y=-G, wall_restitution=0)
    for i in range(150):
        scene.circle(0.5 + 1.01 * i, 0.25, 0.25, vx=1)
    at_most("change of speed", max(abs(s.vx - 1) for s in run(scene, 20).last.values()), 1e-4)


@case
def a_slope_in_pieces_is_a_slope(run):
    angle = 0.2
    c, s = math.cos(angle), math.sin(angle)
    for name in ("disc", "block"):
        scene = Scene(gravity_y=-G, wall_restitution=0).polyline([(0.1 * i * c, -0.1 * i * s) for i in range(200)])
        BODIES[name](scene, c + 0.25 * s, 0.25 * c - s, 0.5, **({"angle": -angle} if name == "block" else {}))
        near(f"speed of the {name}", run(scene, 4).last["a"].speed / (4 * G * s), 1, 1e-3)


def valley_loss(run, segments, restitution, add, size=0.5, radius=8):
    """The share of its energy that a frictionless body loses in about one pass."""
    angles = [-1 + 2 * i / segments for i in range(segments + 1)]
    scene = Scene(gravity_y=-G, wall_restitution=restitution)
    scene.polyline([(radius * math.sin(a), radius - radius * math.cos(a)) for a in angles])
    reach = radius - 1.004 * size / 2 - (size * size / 8 / radius if add is BODIES["block"] else 0)
    add(scene, -reach * math.sin(0.8), radius - reach * math.cos(0.8), size,
        **({"angle": -0.8} if add is BODIES["block"] else {}))
    until = 3.3 * math.sqrt(radius / G)
    first, last = energies(scene, run(scene, until, every=until))
    lowest = first * (radius - reach) / (radius - reach * math.cos(0.8))
    return (first - last) / (first - lowest)


@case
def finer_curve_loses_less(run):
    """Its corners cost about 2.1 / segments of the energy."""
    for name, slack in (("disc", 0.004), ("block", 0.01)):
        for segments in (200, 2000, 5000):
            for restitution in (0, 0.5, 1):
                at_most(f"change of the {name} with {segments} segments, e={restitution}",
                        abs(valley_loss(run, segments, restitution, BODIES[name])), 2.2 / segments + slack)


@case
def fine_hill_is_a_smooth_one(run):
    radius, r = 8, 0.25
    for segments in (400, 5000):
        angles = [-1 + 2 * i / segments for i in range(segments + 1)]
        scene = Scene(gravity_y=-G, wall_restitution=0)
        scene.polyline([(radius * math.sin(a), radius * math.cos(a)) for a in angles])
        last = run(scene.circle(0, radius + r, r, id="a", vx=1), 2).last["a"]
        near(f"speed on {segments} segments", last.speed / math.sqrt(1 + 2 * G * (radius + r - last.y)), 1, 0.005)


if __name__ == "__main__":
    main()
