#!/usr/bin/env python3
"""Bodies in persistent contact: their velocities, sleep, sensors, loads and overlapping starts."""

import math

from crowds import pile
from harness import Scene, at_most, case, main, near, worst_escape, worst_overlap
from machines import rubble
from shapes import deepest_overlap, kinetic, shapes

G = 9.81
FLOOR = [(-1000, 0), (1000, 0)]


def slope(angle, **world):
    """A level floor under tilted gravity, which pulls towards +x."""
    scene = Scene(gravity_x=G * math.sin(angle), gravity_y=-G * math.cos(angle), wall_restitution=0, **world)
    return scene.polyline(FLOOR)


def fastest(frame):
    return max(state.speed for state in frame.values())


@case
def velocity_belongs_to_its_moment(run):
    """Of 150 discs, the pile solver takes the contacts."""
    for count in (1, 150):
        scene = slope(math.pi / 6, friction=1)
        for i in range(count):
            scene.circle(i, 0.2, 0.2, id=f"a{i}")
        for time, frame in run(scene, 1, every=0.0371).frames[1:]:
            near(f"speed of {count} at t={time}", frame["a0"].vx, G / 3 * time, 1e-4)
            near(f"spin of {count} at t={time}", frame["a0"].spin, -G / 3 * time / 0.2, 1e-4)


@case
def events_agree_with_states(run):
    scene = slope(math.pi / 6).polyline([(2.2, 0), (2.2, 1)], restitution=0.5).circle(0, 0.2, 0.2, id="a")
    result = run(scene, 1.2, events=True)
    time = math.sqrt(8 / G)
    impact = result.events[0]
    near("time", float(impact["time"]), time, 1e-4)
    near("impulse", float(impact["impulse"]) / (math.pi * 0.04), 1.5 * G / 2 * time, 1e-3)
    near("speed afterwards", result.last["a"].vx, G / 2 * (1.2 - 1.5 * time), 1e-3)


@case
def bodies_placed_at_rest_have_no_impact(run):
    for angle in (0.1, 0.2, 0.38):
        c, s = math.cos(angle), math.sin(angle)
        scene = Scene(gravity_y=-G, friction=0.5).polyline([(-9 * c, 9 * s), (9 * c, -9 * s)])
        scene.block(0.19 * s, 0.19 * c, 0.65, 0.38, angle=-angle).circle(2 * c + 0.3 * s, 0.3 * c - 2 * s, 0.3)
        scene.fixed_circle(20, 0, 0.1).circle(20, 0.4, 0.3)
        near(f"impacts at {angle}", len(run(scene, 1, events=True).events), 0, 0)


@case
def slight_slopes_move_bodies(run):
    angle = math.radians(0.005)
    for name, count, add in (("disc", 1, lambda s, x: s.circle(x, 0.2, 0.2)),
                             ("block", 1, lambda s, x: s.block(x, 0.2, 0.4, 0.4)),
                             ("crowd", 150, lambda s, x: s.circle(x, 0.2, 0.2))):
        scene = slope(angle)
        for i in range(count):
            add(scene, i)
        for state in run(scene, 10).last.values():
            near(f"speed of the {name}", state.vx / (10 * G * math.sin(angle)), 1, 1e-3)


@case
def small_swing_in_a_wide_bowl(run):
    scene = Scene(gravity_y=-G, wall_restitution=0).fixed_circle(0, 0, 20.4)
    scene.circle(20 * math.sin(0.0008), -20 * math.cos(0.0008), 0.4, id="a")
    for halves in (1, 5):
        last = run(scene, halves * math.pi * math.sqrt(20 / G)).last
        near(f"x after {halves} half periods", last["a"].x, -0.016, 0.001)


@case
def small_swing_of_a_pendulum(run):
    scene = Scene(gravity_y=-G).circle(20 * math.sin(0.0004), -20 * math.cos(0.0004), 0.4, id="a")
    scene.add("rod", a="a", bx=0, by=0)
    near("x", run(scene, 5 * math.pi * math.sqrt(20 / G)).last["a"].x, -0.008, 1e-4)


@case
def falls_off_a_peg(run):
    for offset in (1e-2, 1e-4, 1e-7):
        scene = Scene(gravity_y=-G, wall_restitution=0).fixed_circle(0, 0, 0.125)
        scene.circle(offset / 4, math.sqrt(2.25 - offset**2) / 4, 0.25, id="a")
        at_most(f"height from an offset of {offset} r", run(scene, 16).last["a"].y, -2)


def entries(result):
    return sum(event["kind"] == "enter" for event in result.events)


@case
def sensor_under_a_stack(run):
    for add in (lambda s, y: s.box(0, y, 1, 1), lambda s, y: s.block(0, y, 1, 1), lambda s, y: s.circle(0, y, 0.5)):
        scene = Scene(gravity_y=-G, restitution=0, wall_restitution=0, friction=0.3).polyline(FLOOR)
        add(add(scene.add("sensor", x=0, y=-1, width=20, height=2), 0.5), 3)
        near("entries", entries(run(scene, 10, events=True)), 0, 0)


@case
def empty_bin_beside_a_pile(run):
    scene, width, height = pile(300, 10)
    scene.add("sensor", x=width + 1, y=height / 2, width=2, height=height).add("sensor", x=width / 2, y=-1, r=1)
    near("entries", entries(run(scene, 8, events=True)), 0, 0)


@case
def rolling_ball_enters_on_time(run):
    scene = Scene(gravity_y=-G, wall_restitution=0).polyline(FLOOR).circle(0, 0.3, 0.2, vx=1)
    events = run(scene.add("sensor", x=3, y=0, width=1, height=2), 4, events=True).events
    near("time", next(float(event["time"]) for event in events if event["kind"] == "enter"), 2.3, 1e-9)


def bricks(columns, rows, rotates):
    scene = Scene(gravity_y=-G, restitution=0.2, wall_restitution=0.2, friction=0.5)
    scene.room(columns / 2 + 20, rows / 4 + 10)
    for row in range(rows):
        for column in range(columns - row % 2):
            scene.box(8.25 + (column + row % 2 / 2) / 2, (row + 0.5) / 4, 0.5, 0.25, rotates=rotates)
    return scene


def require_rest(what, frames, body, limit):
    at_most(f"greatest speed of {what}", max(frame[body].speed for _, frame in frames), limit)
    at_most(f"speed at the end under {what}", fastest(frames[-1][1]), 1e-6)


@case
def heavy_ball_rests_on_bricks(run):
    for rotates, mass in (("false", 7), ("false", 100), ("false", 125), ("true", 7), ("true", 125)):
        scene = bricks(10, 10, rotates).circle(10.6, 3.5, 1, id="ball", mass=mass, friction=0.5)
        require_rest(f"{mass} kg on bricks that rotate: {rotates}", run(scene, 30, every=0.25).frames, "ball", 0.05)


@case
def ball_rests_anywhere_on_bricks(run):
    for x, mass in ((10.35, 0.5), (9.9, 7.5), (10.35, 60), (9.9, 125)):
        scene = bricks(10, 10, "true").circle(x, 3.5, 1, id="ball", mass=mass, friction=0.5)
        require_rest(f"{mass} kg at {x}", run(scene, 5, every=0.25).frames, "ball", 0.005)


@case
def heavy_slab_rests_on_a_tall_wall(run):
    scene = bricks(12, 24, "true").block(11, 6.25, 4, 0.5, id="slab", mass=125)
    require_rest("the slab", run(scene, 15, every=0.25).frames, "slab", 0.05)


@case
def heavy_bodies_rest_on_a_pile(run):
    for name, add in (("lid", lambda s, x, y: s.box(x, y, 2 * x - 0.02, 0.4, id="top", mass=31)),
                      ("turning lid", lambda s, x, y: s.block(x, y, 2 * x - 0.2, 0.4, id="top", mass=31)),
                      ("ball", lambda s, x, y: s.circle(x, y, 0.7, id="top", mass=31))):
        scene, width, height = pile(400, 20)
        frames = run(add(scene, width / 2, height - 0.9), 20, every=0.25).frames
        require_rest(f"the {name}", frames[20:], "top", 0.05)
        at_most(f"overlap under the {name}", deepest_overlap(shapes(scene), frames[-1][1]), 0.05)


@case
def sleeping_wall_falls_when_its_shelf_is_knocked_out(run):
    """The wall sleeps brick by brick, and only the change in their loads can wake those above."""
    scene = Scene(gravity_y=-G, restitution=0, wall_restitution=0, friction=0.5)
    scene.polyline([(-70, -0.5), (0.2, -0.5)], friction=0).box(0, -0.35, 0.4, 0.3, mass=1, friction=0)
    scene.box(0, -0.1, 4, 0.2, mass=2).circle(-60.3, -0.4, 0.1, vx=20, mass=2)
    for i in range(96):
        scene.block(i % 8 / 2 - 1.75, i // 8 / 4 + 0.125, 0.49, 0.25, id=f"brick{i}")
    frames = run(scene, 3.25, every=2.9).frames
    at_most("speed before", max(s.speed for name, s in frames[1][1].items() if name.startswith("brick")), 0)
    for name, state in frames[-1][1].items():
        if name.startswith("brick"):
            near(f"speed of {name}", state.vy, -G * (0.25 - 0.4 / (40 / 3)), 0.2)


@case
def smooth_piles_sleep(run):
    for count, columns, seed in ((40, 6, 1), (300, 15, 2), (2000, 45, 1), (2000, 30, 3)):
        scene = pile(count, columns, seed)[0]
        scene.world["friction"] = 0
        at_most(f"speed of {count} in {columns} columns", fastest(run(scene, 60).last), 1e-6)


@case
def smooth_rubble_sleeps(run):
    """The last pieces rock in pockets among sleepers."""
    for count, columns, seed in ((400, 20, 1), (400, 20, 3), (60, 8, 3)):
        scene = rubble(count, columns, seed)[0]
        scene.world["friction"] = 0
        at_most(f"speed of {count} pieces", fastest(run(scene, 30).last), 1e-6)


def room(gravity):
    return Scene(gravity_y=-gravity, restitution=0.5, wall_restitution=0.5, friction=0.3).room(10, 10)


@case
def coincident_discs_part(run):
    for count, gravity in ((30, 0), (200, 0), (500, G)):
        scene = room(gravity)
        for _ in range(count):
            scene.circle(5, 5, 0.1)
        result = run(scene, 10, every=0.1)
        at_most(f"overlap of {count}", worst_overlap(scene, result.last), 0.05)
        at_most("escape", worst_escape(scene, result.last, 10, 10), 0.05)
        fall = sum(values["r"] ** 2 for values in scene.circles().values()) * math.pi * gravity * 5
        at_most("kinetic energy", max(sum(kinetic(shapes(scene), frame)) for _, frame in result.frames), fall + 1e-9)


@case
def coincident_boxes_part(run):
    for count, gravity, rotates in ((25, 0, "false"), (100, 0, "false"), (25, 0, "true"),
                                    (100, G, "false"), (100, G, "true")):
        scene = room(gravity)
        for _ in range(count):
            scene.box(5, 5, 0.3, 0.2, rotates=rotates)
        at_most(f"overlap of {count} that rotate: {rotates}", deepest_overlap(shapes(scene), run(scene, 10).last), 0.05)


if __name__ == "__main__":
    main()
