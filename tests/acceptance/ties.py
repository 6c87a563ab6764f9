#!/usr/bin/env python3
"""Impacts at one instant, and racks of touching balls."""

import math

from harness import Scene, at_most, case, main, near
from shapes import kinetic, shapes, tile

G = 9.81
VEE = [(-4, 2), (0, 0), (4, 2)]


def require_straight(what, state, x=0):
    near(f"x {what}", state.x, x, 1e-6)
    near(f"sideways speed {what}", state.vx, 0, 1e-6)
    near(f"spin {what}", state.spin, 0, 1e-6)


@case
def ball_splits_a_touching_pair(run):
    scene = Scene().circle(-1, 0, 0.03, id="a", vx=2).circle(0, 0.03, 0.03, id="b").circle(0, -0.03, 0.03, id="c")
    result = run(scene, 1, events=True)
    near("sideways speed", result.last["a"].vy, 0, 1e-9)
    near("rebound", result.last["a"].vx, -0.4, 1e-9)
    near("b's speed", result.last["b"].speed, 0.8 * math.sqrt(3), 1e-9)
    near("impacts", len(result.events), 2, 0)


@case
def dead_ball_stops_in_a_vee(run):
    for points in (VEE, VEE[::-1], [(-4, 0.05), (0, 0), (4, 0.05)], [(-1, 4), (0, 0), (3, 1)]):
        x = 0 if points[0][1] == points[2][1] else None
        if x is None:
            # Lopsided: it falls on the place where it touches both sides.
            normals = [(4 / math.sqrt(17), 1 / math.sqrt(17)), (-1 / math.sqrt(10), 3 / math.sqrt(10))]
            (ax, ay), (bx, by) = normals
            x = 0.3 * (by - ay) / (ax * by - ay * bx)
        scene = Scene(wall_restitution=0).polyline(points).circle(x, 3, 0.3, id="a", vy=-5)
        at_most(f"speed in {points}", run(scene, 1).last["a"].speed, 1e-6)


@case
def ball_bounces_straight_off_two_pegs_or_a_vee(run):
    for restitution in (0.5, 1):
        for friction in (0, 0.4):
            for gravity in (0, G):
                world = {"gravity_y": -gravity, "wall_restitution": restitution, "friction": friction}
                pegs = Scene(**world).fixed_circle(4.9, 0, 0.1).fixed_circle(5.5, 0, 0.1)
                pegs.circle(5.2, 3, 0.3, id="a", vy=-5)
                vee = Scene(**world).polyline(VEE).circle(0, 3, 0.3, id="a", vy=-5)
                for name, scene, x in (("pegs", pegs, 5.2), ("vee", vee, 0)):
                    last = run(scene, 3 if gravity else 1).last["a"]
                    require_straight(f"off the {name} in {world}", last, x)
                    if not gravity and not friction:
                        near(f"rebound off the {name} in {world}", last.vy, 5 * restitution, 1e-6)


@case
def block_lands_flat_on_two_supports(run):
    for friction in (0, 0.5):
        world = {"wall_restitution": 0.5, "restitution": 0.5, "friction": friction}
        scenes = {
            "tiles": Scene(**world).polygon(tile(-2, -1, 0.3, 0)).polygon(tile(0.3, -1, 2, 0)),
            "pegs": Scene(**world).fixed_circle(-0.7, -0.1, 0.1).fixed_circle(0.4, -0.1, 0.1),
            "vee": Scene(**world).polyline(VEE),
        }
        for name, scene in scenes.items():
            last = run(scene.block(0, 2, 2, 0.5, id="a", vy=-4), 1).last["a"]
            require_straight(f"off the {name}", last)
            if name != "vee" or not friction:
                near(f"rebound off the {name}", last.vy, 2, 1e-6)


@case
def ball_strikes_two_blocks_evenly(run):
    scene = Scene(restitution=0.8, friction=0.3).circle(0, 2, 0.4, id="a", vy=-3)
    last = run(scene.block(-0.7, 0, 1, 1, id="b").block(0.7, 0, 1, 1, id="c"), 1).last
    require_straight("of the ball", last["a"])
    near("mirrored speed", last["b"].vx, -last["c"].vx, 1e-6)
    near("mirrored spin", last["b"].spin, -last["c"].spin, 1e-6)


@case
def ball_between_two_strikers_stays(run):
    for restitution in (0, 0.6, 1):
        scene = Scene(restitution=restitution).circle(-2, 0, 0.1, id="b", vx=1).circle(0, 0, 0.1, id="a")
        last = run(scene.circle(2, 0, 0.1, id="c", vx=-1), 3).last
        require_straight(f"at e={restitution}", last["a"])
        near("rebound", last["c"].vx, restitution, 1e-9)


@case
def ball_falls_evenly_on_a_resting_pair(run):
    scene = Scene(gravity_y=-G, restitution=0.5, wall_restitution=0.5, friction=0.2).polyline([(-50, 0), (50, 0)])
    scene.circle(-0.2, 0.2, 0.2, id="b").circle(0.2, 0.2, 0.2, id="c").circle(0, 9, 0.2, id="a")
    last = run(scene, 2.5).last
    near("x", last["a"].x, 0, 1e-4)
    near("mirrored x", last["b"].x, -last["c"].x, 1e-4)


@case
def ball_strikes_two_pendulums_evenly(run):
    scene = Scene(restitution=1).circle(0, -2, 0.3, id="a", vy=3)
    for name, x in (("b", -0.25), ("c", 0.25)):
        scene.circle(x, 0, 0.2, id=name).add("rod", a=name, bx=8 * x, by=0)
    result = run(scene, 0.7)
    require_straight("of the ball", result.last["a"])
    near("energy", sum(kinetic(shapes(scene), result.last)), math.pi * 0.09 * 4.5, 1e-3)


@case
def corners_that_meet_head_on_rebound_straight(run):
    arrow = [(0, 0), (-1, 1), (-1, -1)]
    scenes = {
        "a tip on a tip": (Scene().polygon([(2, 0), (3, 1), (3, -1)]).moving_polygon(arrow, id="a", vx=1), -1, 0),
        "a tip on an end": (Scene().polyline([(2, 0), (3, 0)]).moving_polygon(arrow, id="a", vx=1), -1, 0),
        "a tip on a seam": (Scene().polygon(tile(2, -5, 3, 0)).polygon(tile(2, 0, 3, 5))
                            .moving_polygon(arrow, id="a", vx=1), -1, 0),
        "a square on a wall": (Scene().polygon(tile(2, 2, 3, 3)).block(0, 0, 1, 1, id="a", vx=1, vy=1), -1, -1),
        "two squares": (Scene().block(2, 2, 1, 1).block(0, 0, 1, 1, id="a", vx=1, vy=1), 0, 0),
    }
    for name, (scene, vx, vy) in scenes.items():
        last = run(scene, 3).last["a"]
        at_most(f"error in the velocity of {name}", math.hypot(last.vx - vx, last.vy - vy), 1e-4)
        near(f"spin of {name}", last.spin, 0, 1e-4)


@case
def ties_hold_among_many_bodies(run):
    """The ropes come taut first, so the world has had impacts of its own by then."""
    scene = Scene(wall_restitution=1)
    for i in range(4):
        scene.circle(-5 - i, 0, 0.1, id=f"tied{i}", vy=-1)
        scene.add("rope", a=f"tied{i}", bx=-5 - i, by=1, length=1.01 + i / 100)
    for i in range(600):
        scene.fixed_circle(i - 0.15, 0, 0.05).fixed_circle(i + 0.15, 0, 0.05).circle(i, 1, 0.2, vy=-2 - i / 100)
    at_most("sideways speed", max(abs(s.vx) for s in run(scene, 1).last.values()), 1e-6)


def rack(rows, digits=8, aim=0.01):
    """Touching to eight decimals, as a file written by hand or by another program has it."""
    scene = Scene().room(20, 20).circle(8, 10 + aim, 0.05, vx=10, mass=1, id="cue")
    for row in range(rows):
        for i in range(row + 1):
            x, y = 10 + row * 0.05 * math.sqrt(3), 10 + (2 * i - row) * 0.05
            scene.circle(round(x, digits), round(y, digits), 0.05, mass=1)
    return scene


@case
def large_racks_keep_their_energy(run):
    for rows, digits in ((12, 8), (30, 8), (30, 15), (30, 5), (60, 8)):
        energy = run(rack(rows, digits), 2).summary["kinetic_energy"]
        near(f"energy of {rows} rows to {digits} digits", energy, 50, 1e-4)


@case
def large_rack_breaks_evenly(run):
    last = run(rack(30, aim=0), 0.25).last
    near("the cue ball's sideways speed", last["cue"].vy, 0, 1e-3)
    near("up less down", sum(s.vy * abs(s.vy) for s in last.values()), 0, 0.01)


@case
def rack_of_blocks_keeps_its_energy(run):
    """Faces that turn against each other stay in contact for a while, which costs a little."""
    for rotates, tolerance in (("false", 1e-4), ("true", 0.05)):
        scene = Scene().circle(-2, 0.53, 0.05, vx=10, mass=1)
        for i in range(100):
            scene.box(i // 10 / 10, i % 10 / 10, 0.1, 0.1, mass=1, rotates=rotates)
        near(f"energy if they rotate: {rotates}", run(scene, 1).summary["kinetic_energy"], 50, tolerance)


@case
def rack_against_a_cushion_keeps_its_energy(run):
    scene = rack(15, 15).polyline([(10.05 + 14 * 0.05 * math.sqrt(3), y) for y in (5, 15)])
    near("energy", run(scene, 1).summary["kinetic_energy"], 50, 1e-4)


if __name__ == "__main__":
    main()
