#!/usr/bin/env python3
"""Rotating bodies against calculated answers."""

import math

from harness import Scene, at_most, case, main, near, require
from machines import polygon_gas, pyramid, rough, rubble
from shapes import (energies, farthest_moved, kinetic, measure, place, rectangle, regular, require_contained, shapes)

G = 9.81
FLOOR = [(-50, 0), (50, 0)]
BIG_ELL = [(0, 0), (3, 0), (3, 1), (1, 1), (1, 2), (0, 2)]


def slope(angle, **world):
    """A level floor under tilted gravity, which pulls towards +x."""
    return Scene(gravity_x=G * math.sin(angle), gravity_y=-G * math.cos(angle), **world).polyline(FLOOR)


@case
def thrown_polygon(run):
    _, (x, y), _ = measure(BIG_ELL)
    state = run(Scene(gravity_y=-G).moving_polygon(BIG_ELL, id="l", vx=2, vy=5, spin=1.5), 2).last["l"]
    near("x", state.x, x + 4, 1e-11)
    near("y", state.y, y + 10 - 2 * G, 1e-11)
    near("angle", state.angle, 3, 1e-11)


@case
def disc_strikes_concave_body(run):
    """It lands in the hollow of an L, which the convex hull would cover."""
    area, (x, _), gyration = measure(BIG_ELL)
    arm, inertia = 2.5 - x, area * gyration
    impulse = 1.5 * 4 / (1 / 2 + 1 / area + arm * arm / inertia)
    for points in (BIG_ELL, BIG_ELL[::-1]):
        scene = Scene(restitution=0.5).moving_polygon(points, id="l").circle(2.5, 3.1, 0.1, id="c", vy=-4, mass=2)
        last = run(scene, 0.55).last
        near("the disc's speed", last["c"].vy, -4 + impulse / 2, 1e-9)
        near("the body's speed", last["l"].vy, -impulse / area, 1e-9)
        near("spin", last["l"].spin, -impulse * arm / inertia, 1e-9)
        near("angle", last["l"].angle, -impulse * arm / inertia * 0.05, 1e-9)


@case
def corner_bounce(run):
    arm, low = min(place(rectangle(2, 1), 0, 0, 0.4), key=lambda p: p[1])
    impulse = 1.8 * 3 / (1 + arm * arm * 12 / 5)
    scene = Scene(wall_restitution=0.8).polyline(FLOOR).block(0, 0.3 - low, 2, 1, id="b", angle=0.4, vy=-3)
    state = run(scene, 0.11).last["b"]
    near("vy", state.vy, -3 + impulse, 1e-9)
    near("spin", state.spin, impulse * arm * 12 / 5, 1e-9)
    near("y", state.y, -low + (impulse - 3) * 0.01, 1e-9)


@case
def flat_drop_stays_flat(run):
    scene = rough(0.5).polyline(FLOOR).block(0, 2.25, 1.5, 0.5, id="b")
    fall = math.sqrt(4 / G)
    near("first rebound", run(scene, 1.5 * fall).last["b"].y, 0.75, 1e-9)
    state = run(scene, 5).last["b"]
    near("x at rest", state.x, 0, 1e-4)
    near("angle at rest", state.angle, 0, 1e-3)
    at_most("speed at rest", state.speed, 1e-4)


@case
def spinning_bar_strikes(run):
    """The bar would pass the disc several times in one frame."""
    scene = Scene().block(0, 0, 2, 0.02, id="bar", angle=-1.0, spin=2000, mass=3)
    scene.circle(0.8, 0.03, 0.02, id="c", mass=0.1)
    impulse = 2 * 2000 * 0.8 / (1 / 0.1 + 1 / 3 + 0.64 / (3 * 4.0004 / 12))
    last = run(scene, 0.001).last
    near("the disc's speed", last["c"].vy, impulse / 0.1, 1e-5)
    near("sideways", last["c"].vx, 0, 1e-5)


@case
def fast_sliver_stays_in(run):
    scene = Scene().room(4, 3).moving_polygon(place([(0, 0), (0.6, 0), (0, 0.05)], 2, 1, 0.3), vx=900, vy=431, spin=700)
    result = run(scene, 2, every=0.01)
    require_contained(scene, result, 4, 3, 1e-6)
    total = energies(scene, result)
    near("energy", total[-1] / total[0], 1, 1e-9)


@case
def elastic_polygons_share_energy(run):
    """Equipartition gives a polygon's spin half as much as its travel; smooth discs get none."""
    scene, width, height = polygon_gas(144)
    result = run(scene, 30, every=0.5)
    total = energies(scene, result)
    near("energy", total[-1] / total[0], 1, 1e-9)
    require_contained(scene, result, width, height, 1e-6)
    polygons = {name: shape for name, shape in shapes(scene).items() if shape.outline}
    parts = [kinetic(polygons, frame) for _, frame in result.frames[20:]]
    near("spin over travel", sum(p[1] for p in parts) / sum(p[0] for p in parts), 0.5, 0.05)


@case
def friction_adds_no_energy(run):
    """Kane's paradox: Newton's restitution with friction gains energy in some of these."""
    scene = Scene(wall_restitution=0.95, friction=1.5).polyline([(-10, 0), (2000, 0)])
    throws = [(angle / 10, vx, spin) for angle in range(2, 15, 2)
              for vx in (-6, -2, -0.7, 0, 0.7, 2, 6) for spin in (-2, 0, 2)]
    for i, (angle, vx, spin) in enumerate(throws):
        low = min(y for _, y in place(rectangle(2, 0.1), 0, 0, angle))
        scene.block(10 * i, 0.01 - low, 2, 0.1, angle=angle, vx=vx, vy=-3, spin=spin)
    result = run(scene, 0.02, every=0.02)
    for name, shape in shapes(scene).items():
        before, after = (sum(kinetic({name: shape}, frame)) for _, frame in result.frames)
        require(result.last[name].vy > -3, f"{name} never landed")
        at_most(f"energy gained by {name}", after / before - 1, 1e-9)


@case
def block_slides_or_holds(run):
    for friction, acceleration in ((0.3, G * (math.sin(0.4) - 0.3 * math.cos(0.4))), (0.45, 0)):
        state = run(slope(0.4, friction=friction, wall_restitution=0).block(0, 0.25, 1, 0.5, id="b"), 3).last["b"]
        near(f"speed at friction {friction}", state.vx, 3 * acceleration, 2e-3)
        near(f"travel at friction {friction}", state.x, 4.5 * acceleration, 5e-3)
        near("angle", state.angle, 0, 2e-3)


@case
def tall_block_tips_at_its_angle(run):
    for share, tips in ((0.95, False), (1.05, True)):
        scene = slope(share * math.atan(0.25), friction=1, wall_restitution=0).block(0, 1, 0.5, 2, id="b")
        near(f"angle at {share} of the limit", run(scene, 8).last["b"].angle, -math.pi / 2 if tips else 0, 0.01)


@case
def ladder_leaves_the_wall(run):
    """A smooth ladder parts from the wall at two thirds of its height, and keeps that sideways speed."""
    length, tilt = 8.0, 1.2
    outline = [(0, -0.02), (length / 2, 0), (0, 0.02), (-length / 2, 0)]
    scene = rough(0, 0).polyline([(0, 20), (0, 0), (50, 0)])
    scene.moving_polygon(place(outline, length / 2 * math.cos(tilt), length / 2 * math.sin(tilt), -tilt), id="l")
    share = 1 + 4 * measure(outline)[2] / length**2
    near("speed", run(scene, 2.5).last["l"].vx, math.sqrt(G * length * math.sin(tilt) ** 3 * 4 / 27 / share), 0.02)


@case
def rocking_block(run):
    """Housner: each change of corner keeps 1 - 1.5 sin^2(slenderness) of the spin."""
    width, height, lean = 0.5, 2.0, 0.15
    alpha = math.atan(width / height)
    x, y = place([(-width / 2, height / 2)], 0, 0, -lean)[0]
    result = run(rough(0, 1).polyline(FLOOR).block(x, y, width, height, id="b", angle=-lean), 1.6, every=0.005)
    kept = (1 - 1.5 * math.sin(alpha) ** 2) ** 2 * (math.cos(alpha - lean) - math.cos(alpha))
    near("the next lean", max(f["b"].angle for _, f in result.frames), alpha - math.acos(math.cos(alpha) + kept), 0.002)


@case
def overhang_stands_to_its_limit(run):
    for share, stands in ((0.96, True), (1.04, False)):
        scene, edge = rough(0, 0.6).polyline([(-5, 0), (0, 0), (0, -5)]), 0.0
        for level in range(4):
            edge += share / (4 - level)
            scene.block(edge - 1, 0.1 + 0.2 * level, 2, 0.2)
        moved = farthest_moved(run(scene, 6, every=6))
        require((moved < 0.01) if stands else (moved > 0.5), f"at {share} of the limit a block moved {moved:.3g}")


@case
def tower_stands(run):
    scene = rough(0.2).polyline(FLOOR)
    for level in range(25):
        scene.block(0.02 * (level % 3 - 1), level + 0.5, 1, 1)
    result = run(scene, 60, every=60)
    at_most("movement", farthest_moved(result), 0.05)
    at_most("speed", max(s.speed for s in result.last.values()), 1e-6)


@case
def pyramid_stands(run):
    result = run(pyramid(30)[0], 20, every=20)
    at_most("movement", farthest_moved(result), 0.05)
    at_most("speed", max(s.speed for s in result.last.values()), 1e-6)


@case
def heavy_crate_on_light_ones(run):
    scene = rough(0).polyline(FLOOR).block(-1, 0.25, 0.5, 0.5).block(1, 0.25, 0.5, 0.5)
    scene.block(0, 2, 3, 2, id="top", mass=250)
    result = run(scene, 5)
    near("height", result.last["top"].y, 1.5, 0.01)
    at_most("speed", max(s.speed for s in result.last.values()), 1e-3)


@case
def dominoes_fall(run):
    scene = rough(0.1, 0.3).polyline(FLOOR, friction=0.8)
    for i in range(40):
        scene.block(0.6 * i, 0.5, 0.15, 1, **({} if i else {"spin": -2.0, "vx": 1.0}))
    result = run(scene, 25, every=0.25)
    require(all(s.angle < -1 for s in result.last.values()), "a domino still stands")
    total = energies(scene, result)
    at_most("energy gained", max(b - a for a, b in zip(total, total[1:])) / total[0], 1e-3)


@case
def block_glides_over_seams(run):
    """A floor of one outline's short edges, then of separate tiles."""
    scene = rough(0, 0).polyline([(0.37 * i - 2.4, 0) for i in range(21)])
    for i in range(30):
        scene.polygon(place(rectangle(0.5, 0.5), 5.25 + 0.5 * i, -0.25))
    result = run(scene.block(0, 0.2, 0.8, 0.4, id="b", vx=3), 6, every=0.02)
    near("speed", result.last["b"].vx, 3, 1e-3)
    at_most("hop", max(abs(f["b"].y - 0.2) for _, f in result.frames), 0.002)


@case
def many_sided_wheel_rolls(run):
    """With 64 sides it is nearly a disc, but loses a little at each corner."""
    scene = slope(0.3, friction=1, wall_restitution=0).moving_polygon(place(regular(64, 1), 0, 1, math.pi / 2), id="w")
    state = run(scene, 2).last["w"]
    require(0.75 < state.vx / (2 * G * math.sin(0.3) / 1.5) < 1.001, f"speed {state.vx}")
    near("rolling", -state.spin / state.vx, 1, 0.02)


@case
def cup_holds_balls(run):
    cup = [(-1, 0), (1, 0), (1, 1.5), (0.8, 1.5), (0.8, 0.2), (-0.8, 0.2), (-0.8, 1.5), (-1, 1.5)]
    scene = rough(0.2).polyline(FLOOR).moving_polygon(cup, id="cup")
    for i in range(20):
        scene.circle(-0.55 + 0.27 * (i % 5) + 0.01 * (i // 5), 0.7 + 0.3 * (i // 5), 0.12, id=f"ball-{i}")
    last = run(scene, 6).last
    balls = [s for name, s in last.items() if name != "cup"]
    require(all(abs(s.x - last["cup"].x) < 0.69 and 0.31 < s.y < 1.5 for s in balls), "a ball is out")


@case
def plank_rests_in_a_ring(run):
    state = run(rough(0.2, 0.1).fixed_circle(0, 0, 3).block(0, 0, 2, 0.3, id="b", angle=0.2), 20).last["b"]
    near("distance from the centre", math.hypot(state.x, state.y), math.sqrt(8) - 0.15, 0.003)
    at_most("speed", state.speed, 1e-3)


@case
def rubble_settles(run):
    scene, width, height = rubble(400, 20)
    result = run(scene, 15, every=1, timeout=60)
    require_contained(scene, result, width, height, 0.1)
    total = energies(scene, result)
    at_most("energy gained", max(b - a for a, b in zip(total, total[1:])) / total[0], 2e-3)
    at_most("speed", max(s.speed for s in result.last.values()), 0.05)


@case
def same_at_any_scale(run):
    ends = []
    for k in (1 / 128, 1, 128):
        scene = Scene(gravity_y=-G * k, wall_restitution=0.3, friction=0.5).polyline([(-50 * k, 0), (50 * k, 0)])
        state = run(scene.block(0, 2 * k, k, 0.6 * k, id="b", angle=0.3, vx=k), 5).last["b"]
        ends.append(state.x / k)
    at_most("difference", max(ends) - min(ends), 1e-3)


@case
def sampling_changes_nothing(run):
    scene = rubble(60, 8)[0]
    hashes = {run(scene, 3, every=every).summary["state_hash"] for every in (None, 0.1, 0.0137)}
    require(len(hashes) == 1, f"hashes {hashes}")


@case
def conveyor_carries(run):
    scene = rough(0, 0.4).polyline(FLOOR, surface_speed=2).block(0, 0.25, 1, 0.5, id="b")
    near("speed while it slips", run(scene, 0.3).last["b"].vx, 0.4 * G * 0.3, 0.005)
    near("x", run(scene, 10).last["b"].x, 20 - 2 / (0.4 * G), 0.02)


if __name__ == "__main__":
    main()
