#!/usr/bin/env python3
"""Walls with true arcs: bounces, rolling and sliding, smooth joins, and ends."""

import math

from harness import Scene, at_most, case, main, near, require
from shapes import energies, farthest_moved, period, place, rectangle, regular

G = 9.81
QUARTER = math.tan(math.pi / 8)


def track(scene, start, heading, pieces, apart=False, **more):
    """Adds a smooth wall of (length, turn) pieces: one polyline, or one for each piece."""
    points, bulges = [start], []
    for length, turn in pieces:
        chord = 2 * length / turn * math.sin(turn / 2) if turn else length
        x, y = points[-1]
        points.append((x + chord * math.cos(heading + turn / 2), y + chord * math.sin(heading + turn / 2)))
        bulges.append(math.tan(turn / 4))
        heading += turn
    if not apart:
        return scene.polyline(points, bulges=" ".join(map(repr, bulges)), **more)
    for i, bulge in enumerate(bulges):
        scene.polyline(points[i:i + 2], bulges=repr(bulge), **more)
    return scene


def bend(radius, turn):
    return radius * abs(turn), turn


def half_pipe(apart=False, **world):
    pieces = [bend(2, math.pi / 2), (2, 0), bend(2, math.pi / 2)]
    return track(Scene(gravity_y=-G, **world), (-3, 2), -math.pi / 2, pieces, apart)


def bowl(radius, **world):
    return Scene(gravity_y=-G, **world).polyline([(-radius, 0), (radius, 0)], bulges=1)


def require_smooth(name, scene, result, share, impacts=0):
    """Energy stays within a share of the greatest kinetic energy."""
    values = energies(scene, result)
    level = Scene()
    level.objects = scene.objects
    at_most(f"energy change of {name}", max(abs(e - values[0]) for e in values) / max(energies(level, result)), share)
    at_most(f"impacts of {name}", result.summary["collisions"], impacts)


@case
def arc_focuses(run):
    """A bowl of radius 2.1 turns the centre on a circle of radius 2."""
    last = run(Scene().polyline([(-2.1, 0), (2.1, 0)], bulges=1).circle(1, 1, 0.1, id="a", vy=-1), 3).last["a"]
    near("vx", last.vx, -math.sqrt(3) / 2, 1e-12)
    near("vy", last.vy, 0.5, 1e-12)


@case
def arc_is_open_elsewhere(run):
    for add in (lambda s: s.circle(-5, 0.5, 0.1, id="a", vx=1),
                lambda s: s.block(-5, 0.5, 0.2, 0.3, id="a", vx=1, spin=3)):
        near("x", run(add(Scene().polyline([(-2, 0), (2, 0)], bulges=1)), 10).last["a"].x, 5, 1e-12)


@case
def stadium_keeps_its_ball(run):
    scene = Scene().polygon([(-1, -1), (1, -1), (1, 1), (-1, 1)], bulges="0 1 0 1")
    scene.circle(0.1, 0.2, 0.05, id="a", vx=30, vy=17)
    for time, frame in run(scene, 1000, every=0.7).frames:
        at_most(f"reach at t={time}", math.hypot(max(abs(frame["a"].x) - 1, 0), frame["a"].y), 0.95 + 1e-9)
        near("speed", frame["a"].speed, math.hypot(30, 17), 1e-9)


@case
def arcs_bounce_like_a_ring(run):
    """Under gravity, from either side, for a disc and a polygon."""
    bodies = {"disc": lambda s, y: s.circle(0.3, y, 0.1, id="a", vx=0.4),
              "block": lambda s, y: s.block(0.3, y, 0.3, 0.2, id="a", vx=0.4, spin=2)}
    for name, add in bodies.items():
        for y in (0.2, 2.5):
            ring = run(add(Scene(gravity_y=-G).fixed_circle(0, 0, 2), y), 1.5)
            arcs = run(add(Scene(gravity_y=-G).polygon([(0, 2), (2, 0)], bulges=f"{1 / QUARTER} {QUARTER}"), y), 1.5)
            require(arcs.summary["collisions"] == ring.summary["collisions"] > 0, f"the {name}'s impacts from {y}")
            near(f"x of the {name} from {y}", arcs.last["a"].x, ring.last["a"].x, 1e-9)
            near(f"spin of the {name} from {y}", arcs.last["a"].spin, ring.last["a"].spin, 1e-8)


@case
def half_pipe_is_smooth(run):
    for apart in (False, True):
        for world in ({"wall_restitution": 0}, {}, {"wall_restitution": 0.5, "friction": 5}):
            scene = half_pipe(apart, **world).circle(-1 - 1.9 * math.sin(1.2), 2 - 1.9 * math.cos(1.2), 0.1, id="a")
            require_smooth(f"{world}, apart {apart}", scene, run(scene, 15, every=0.37), 1e-3)


@case
def disc_rolls_in_a_bowl(run):
    swing = 0.1
    scene = bowl(2, friction=1).circle(1.8 * math.sin(swing), -1.8 * math.cos(swing), 0.2, id="a")
    result = run(scene, 14, every=0.01)
    exact = 2 * math.pi * math.sqrt(1.5 * 1.8 / G) * (1 + swing**2 / 16)
    near("period", period(result, lambda frame: frame["a"].x) / exact, 1, 2e-5)
    require_smooth("the disc", scene, result, 1e-3)


@case
def loop_the_loop(run):
    """The ball keeps to the track at the top only if it has more than 5 g R of squared speed."""
    for share in (1.02, 0.9):
        speed = math.sqrt(share * 5 * G * 0.95)
        scene = track(Scene(gravity_y=-G, wall_restitution=0), (-2, 0), 0, [(2, 0), bend(1, 1.5 * math.pi)])
        result = run(scene.circle(-0.5, 0.05, 0.05, id="a", vx=speed), 0.95, every=0.01)
        nearest = min(math.hypot(f["a"].x, f["a"].y - 1) for _, f in result.frames)
        require((nearest > 0.949) == (share > 1), f"at {share} of the energy it came within {nearest} of the centre")
        if share > 1:
            require_smooth("the loop", scene, result, 1e-3)


@case
def ball_leaves_a_dome(run):
    """Sliding from the top, it leaves where the cosine is 2/3."""
    start = 0.05
    scene = Scene(gravity_y=-G).polyline([(-1, 0), (1, 0)], bulges=-1)
    result = run(scene.circle(1.1 * math.sin(start), 1.1 * math.cos(start), 0.1, id="a"), 2)
    cosine = 2 / 3 * math.cos(start)
    near("vx", result.last["a"].vx / (math.sqrt(G * 1.1 * cosine) * cosine), 1, 2e-4)
    at_most("impacts", result.summary["collisions"], 0)


@case
def ramp_throws_along_its_end(run):
    for speed in (8, 9, 40):
        scene = track(Scene(gravity_y=-G, wall_restitution=0), (-2, 0), 0, [(2, 0), bend(1, math.pi / 2)])
        result = run(scene.circle(-1, 0.1, 0.1, id="a", vx=speed), 4 / speed + 0.2)
        near(f"vx over the speed {speed}", result.last["a"].vx / speed, 0, 1e-6)
        at_most("impacts", result.summary["collisions"], 0)


@case
def ball_flies_out_of_a_half_pipe_and_back(run):
    scene = half_pipe(wall_restitution=0).circle(0, 0.1, 0.1, id="a", vx=8)
    require_smooth("the ball", scene, run(scene, 15, every=0.37), 1e-3)


@case
def s_curve_is_smooth(run):
    pieces = [bend(3, 1), bend(3, 0.5), bend(4, -1), (0.5, 0), bend(3, 0.5), bend(2, 1.2)]
    for apart in (False, True):
        scene = track(Scene(gravity_y=-G, wall_restitution=0), (0, 0), -1, pieces, apart)
        x, y = 3 * math.sin(1) - 2.9 * math.sin(0.8), 3 * math.cos(1) - 2.9 * math.cos(0.8)
        result = run(scene.circle(x, y, 0.1, id="a"), 15, every=0.23)
        require(max(f["a"].x for _, f in result.frames) > 9, "it never crossed the hump")
        require_smooth(f"the ball, apart {apart}", scene, result, 1e-3)


@case
def ball_runs_round_a_table(run):
    """With no gravity, only the bends press it to the wall."""
    scene = Scene(wall_restitution=0.5).polygon([(-1, -1), (1, -1), (1, 1), (-1, 1)], bulges="0 1 0 1")
    result = run(scene.circle(0, -0.95, 0.05, id="a", vx=5), 30, every=0.1)
    require_smooth("the ball", scene, result, 1e-3)


@case
def block_slides_in_a_half_pipe(run):
    for apart in (False, True):
        for add in (lambda s: s.block(0, 0.05, 0.4, 0.1, id="a", vx=4),
                    lambda s: s.box(0, 0.1, 0.2, 0.2, id="a", vx=4)):
            scene = add(half_pipe(apart, wall_restitution=0))
            require_smooth(f"{scene.objects[-1][1]}, apart {apart}", scene, run(scene, 10, every=0.37), 3e-3)


@case
def box_tumbles_in_a_half_pipe(run):
    scene = half_pipe().polyline([(-3, 2), (-3, 5), (3, 5), (3, 2)]).block(-2, 2, 0.5, 0.3, id="a", spin=5)
    result = run(scene, 20, every=0.1)
    require_smooth("the elastic box", scene, result, 1e-9, math.inf)
    for time, frame in result.frames:
        box = frame["a"]
        for x, y in place(rectangle(0.5, 0.3), box.x, box.y, box.angle):
            at_most(f"reach at t={time}", math.hypot(max(abs(x) - 1, 0), min(y - 2, 0)), 2 + 1e-9)
    scene = bowl(2, wall_restitution=0.3, friction=0.3).moving_polygon(place(regular(5, 0.3), -1, 0), id="a", spin=5)
    last = run(scene, 15).last["a"]
    near("speed at rest", last.speed, 0, 0)
    side = 0.3 * math.sin(math.pi / 5)
    near("distance at rest", math.hypot(last.x, last.y), math.sqrt(4 - side**2) - 0.3 * math.cos(math.pi / 5), 1e-3)


@case
def block_slides_off_a_deck(run):
    """The arc that hangs from the deck's edge is no obstacle."""
    scene = Scene(gravity_y=-G, wall_restitution=0).polyline([(-5, 0), (-2, 0), (2, 0)], bulges="0 1")
    near("vx", run(scene.block(-4, 0.1, 0.4, 0.2, id="a", vx=3), 0.8).last["a"].vx, 3, 0.01)


@case
def arc_tighter_than_the_body(run):
    """A ball rests on both ends, and a plank on them too."""
    for bulge in (0.8, 1, 3):
        cup = Scene(gravity_y=-G, wall_restitution=0.3, friction=0.5).polyline([(-0.3, 0), (0.3, 0)], bulges=bulge)
        cup.polyline([(4.7, 0), (5.3, 0)], bulges=bulge)
        last = run(cup.circle(0.01, 0.5, 0.5, id="a").block(5, 0.5, 2, 0.2, id="b"), 6).last
        near(f"the ball's y at {bulge}", last["a"].y, 0.4, 2e-3)
        near(f"the plank's y at {bulge}", last["b"].y, 0.1, 2e-3)
        near("speed", last["a"].speed + last["b"].speed, 0, 0)


@case
def ends_are_corners(run):
    scene = Scene().polyline([(-2, 0), (2, 0)], bulges=1)
    scene.circle(2.06, 1, 0.1, id="a", vy=-1).block(-2.1, 1, 0.6, 0.2, id="b", vy=-1)
    last = run(scene, 1).last
    near("vx", last["a"].vx, 2 * 0.8 * 0.6, 1e-9)
    near("the block's vy", last["b"].vy, -1 + 2 / (1 + 0.1**2 / (0.4 / 12)), 1e-9)


@case
def nearly_flat_arcs(run):
    for bulge in (1e-3, -1e-3, 1e-6, -1e-6, 1e-12):
        scene = Scene(gravity_y=-G, wall_restitution=0.2, friction=0.5)
        scene.polyline([(-5, 0), (0, 0), (5, 0)], bulges=f"{bulge} {bulge}")
        result = run(scene.block(-1, 0.11, 0.4, 0.2, id="a", vx=4).circle(-3, 0.5, 0.1, id="b"), 3)
        near(f"x at {bulge}", result.last["a"].x, -1 + 16 / G, 0.03)
        near(f"y at {bulge}", result.last["a"].y, 0.1, 3 * abs(bulge) + 3e-4)
        near(f"speed at {bulge}", result.last["a"].speed, 0, 0)
        near(f"the ball's y at {bulge}", result.last["b"].y, 0.1, 3 * abs(bulge) + 3e-4)


@case
def nearly_whole_arc(run):
    """The gap is at the bottom. It holds what is wider, and lets through what is not."""
    for gap, is_held in ((1e-6, True), (0.1, True), (0.3, False)):
        half = math.asin(gap / 2)
        ends = [(gap / 2, -math.cos(half)), (-gap / 2, -math.cos(half))]
        scene = Scene(gravity_y=-G, wall_restitution=0.5).polyline(ends, bulges=1 / math.tan(half / 2))
        result = run(scene.circle(0, 0, 0.1, id="a", vy=8), 4, every=0.1)
        require((max(math.hypot(f["a"].x, f["a"].y) for _, f in result.frames) < 0.92) == is_held, f"the gap of {gap}")


@case
def curved_conveyor(run):
    """A block rides up to where friction just holds it, on the side to which the points run."""
    for points, bulge, side in (([(-2, 0), (2, 0)], 1, 1), ([(2, 0), (-2, 0)], -1, -1)):
        scene = Scene(gravity_y=-G, friction=0.3, air_drag=2).polyline(points, bulges=bulge, surface_speed=3)
        last = run(scene.block(0, -1.97, 0.2, 0.04, id="a"), 10).last["a"]
        near("slope", last.x / -last.y, side * 0.3, 0.01)
    scene = Scene(gravity_y=-G, friction=1).polyline([(-2, 0), (2, 0)], bulges=-0.2, surface_speed=0.5)
    last = run(scene.block(0, 0.45, 0.4, 0.1, id="a"), 2).last["a"]
    near("way over a hump", 5.2 * math.atan2(last.x, last.y + 4.8), 2 * 0.5 - 0.5**2 / (2 * G), 5e-3)


@case
def cart_runs_through_a_half_pipe(run):
    scene = half_pipe(wall_restitution=0, friction=2).block(0, 0.2, 0.7, 0.05, id="cart", vx=3)
    for name, x in (("a", -0.3), ("b", 0.3)):
        scene.circle(x, 0.15, 0.15, id=name, vx=3, spin=-20).add("hinge", a=name, b="cart", x=x, y=0.15)
    require_smooth("the cart", scene, run(scene, 10, every=0.37), 3e-3)


@case
def bodies_placed_across_an_arc_leave_it(run):
    scene = bowl(2, friction=1, wall_restitution=0).block(0, -1.95, 0.4, 0.4, id="a").circle(10, -1.95, 0.2, id="b")
    last = run(scene.polyline([(8, 0), (12, 0)], bulges=1), 2).last
    near("the block's y", last["a"].y, 0.2 - math.sqrt(4 - 0.04), 2e-3)
    near("the ball's y", last["b"].y, -1.8, 2e-3)


@case
def heap_settles_in_a_bowl(run):
    scene = track(Scene(gravity_y=-G, restitution=0.2, wall_restitution=0.2, friction=0.5, rolling_resistance=0.05),
                  (-2, 0), -math.pi / 2, [bend(2, math.pi / 3)] * 3)
    for i in range(120):
        scene.circle(-1.2 + 0.21 * (i % 12) + 0.01 * (i // 12), -1.3 + 0.21 * (i // 12), 0.1)
    result = run(scene, 8, every=4)
    result.frames = result.frames[1:]
    at_most("reach", max(math.hypot(s.x, s.y) for s in result.last.values()), 1.9 + 1e-3)
    at_most("creep", farthest_moved(result), 0.02)


if __name__ == "__main__":
    main()
