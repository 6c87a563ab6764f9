#!/usr/bin/env python3
"""Joints, springs and motors against calculated answers."""

import math

from harness import Scene, at_most, case, main, near, require
from machines import rough
from shapes import energies, period, place, require_contained

G = 9.81


def lengthening(amplitude):
    """A pendulum's period over its small-swing period, by the arithmetic-geometric mean."""
    a, b = 1.0, math.cos(amplitude / 2)
    for _ in range(8):
        a, b = (a + b) / 2, math.sqrt(a * b)
    return 1 / a


def integrate(rates, state, until, steps):
    h = until / steps
    for _ in range(steps):
        k1 = rates(*state)
        k2 = rates(*(s + h / 2 * k for s, k in zip(state, k1)))
        k3 = rates(*(s + h / 2 * k for s, k in zip(state, k2)))
        k4 = rates(*(s + h * k for s, k in zip(state, k3)))
        state = [s + h / 6 * (a + 2 * b + 2 * c + d) for s, a, b, c, d in zip(state, k1, k2, k3, k4)]
    return state


def drift(scene, result):
    total = energies(scene, result)
    return max(abs(e - total[0]) for e in total)


def pendulum(amplitude, kind="rod"):
    scene = Scene(gravity_y=-G).circle(math.sin(amplitude), -math.cos(amplitude), 0.05, id="bob", mass=2)
    return scene.add(kind, id="j", a="bob", bx=0, by=0)


@case
def pendulum_period(run):
    for amplitude in (0.05, math.pi / 2, 2.6):
        measured = period(run(pendulum(amplitude), 30, every=0.004), lambda f: f["bob"].x)
        near(f"period at {amplitude:.2f}", measured / (2 * math.pi / math.sqrt(G) * lengthening(amplitude)), 1, 1e-4)


@case
def pendulum_keeps_its_energy(run):
    """At any instant of 1,000 swings, on a rod or a rope."""
    for kind in ("rod", "rope"):
        scene = pendulum(1.2, kind)
        result = run(scene, 2200, every=0.7133)
        at_most(f"{kind}: energy error", drift(scene, result) / (2 * G * (1 - math.cos(1.2))), 1e-3)
        at_most(f"{kind}: stretch", max(abs(math.hypot(f["bob"].x, f["bob"].y) - 1) for _, f in result.frames), 1e-4)


@case
def pendulum_tension(run):
    result = run(pendulum(math.pi / 2), 3, every=0.01, joints=True)
    for (_, frame), row in list(zip(result.frames, result.joints["j"]))[1:]:
        near(f"tension at t={row['time']}", row["force"], -3 * 2 * G * frame["bob"].y, 0.01 * 6 * G)


@case
def hinged_bar_period(run):
    x, y = place([(0, -1)], 0, 0, 1.0)[0]
    scene = Scene(gravity_y=-G).block(x, y, 0.2, 2, id="bar", angle=1.0).add("hinge", a="bar", x=0, y=0)
    measured = period(run(scene, 30, every=0.004), lambda f: f["bar"].x)
    near("period", measured / (2 * math.pi * math.sqrt((1 + 4.04 / 12) / G) * lengthening(1.0)), 1, 1e-4)


@case
def double_pendulum(run):
    def rates(a, b, p, q):
        s, c = math.sin(a - b), math.cos(a - b)
        first, second = -q * q * s - 2 * G * math.sin(a), p * p * s - G * math.sin(b)
        return p, q, (first - c * second) / (2 - c * c), (2 * second - c * first) / (2 - c * c)

    scene = Scene(gravity_y=-G).circle(1, 0, 0.05, id="p").circle(2, 0, 0.05, id="q")
    scene.add("rod", a="p", bx=0, by=0).add("rod", a="q", b="p")
    a, b, _, _ = integrate(rates, [math.pi / 2, math.pi / 2, 0, 0], 2, 8000)
    state = run(scene, 2).last["q"]
    at_most("error", math.hypot(state.x - math.sin(a) - math.sin(b), state.y + math.cos(a) + math.cos(b)), 5e-3)
    at_most("energy error in 300 s", drift(scene, run(scene, 300, every=0.313)) / (3 * G * math.pi * 0.05**2), 5e-3)


@case
def spring_period(run):
    for stiffness in (8, 8e4):
        omega = math.sqrt(stiffness / 2)
        scene = Scene(gravity_y=-G).circle(0, -1.2, 0.1, id="m", mass=2)
        scene.add("spring", a="m", bx=0, by=0, length=1 if stiffness > 8 else 1.1, stiffness=stiffness)
        result = run(scene, 200 / omega, every=0.02 / omega)
        near(f"period at stiffness {stiffness}", period(result, lambda f: f["m"].vy) * omega / (2 * math.pi), 1, 2e-4)
        swings = [max(f["m"].vy for _, f in part) for part in (result.frames[:400], result.frames[-400:])]
        near("amplitude kept", swings[1] / swings[0], 1, 1e-3)


@case
def damped_pair(run):
    scene = Scene().circle(0, 0, 0.1, id="p", mass=1, vx=1).circle(2.5, 0, 0.1, id="q", mass=3, vx=1)
    last = run(scene.add("spring", a="p", b="q", length=2, stiffness=12, damping=0.6), 3).last
    decay, omega = 0.4, math.sqrt(16 - 0.16)
    stretch = 0.5 * math.exp(-3 * decay) * (math.cos(3 * omega) + decay / omega * math.sin(3 * omega))
    near("stretch", last["q"].x - last["p"].x - 2, stretch, 1e-3)
    near("momentum", last["p"].vx + 3 * last["q"].vx, 4, 1e-9)


@case
def hanging_cradle(run):
    """After ten round trips it is still one ball that swings."""
    scene = Scene(gravity_y=-G).circle(-math.sin(0.6), -math.cos(0.6), 0.1, id="b0").add("rod", a="b0", bx=0, by=0)
    for i in range(1, 5):
        scene.circle(0.2 * i, -1, 0.1, id=f"b{i}").add("rod", a=f"b{i}", bx=0.2 * i, by=0)
    swing = 2 * math.pi / math.sqrt(G) * lengthening(0.6)
    last = run(scene, 10.5 * swing).last
    near("the last ball's reach", last["b4"].x - 0.8, math.sin(0.6), 0.01)
    at_most("the others' movement", max(abs(last[f"b{i}"].x - 0.2 * i) for i in range(4)), 0.01)


@case
def ball_strikes_hinged_bar(run):
    scene = Scene(restitution=0.6).block(0, -1, 0.2, 2, id="bar", mass=3).add("hinge", a="bar", x=0, y=0)
    last = run(scene.circle(-1.2, -1.5, 0.1, id="c", vx=10, mass=0.5), 0.12).last
    inertia = 3 * (1 + 4.04 / 12)
    impulse = 1.6 * 10 / (1 / 0.5 + 1.5**2 / inertia)
    near("the ball's speed", last["c"].vx, 10 - impulse / 0.5, 1e-6)
    near("the bar's spin", last["bar"].spin, impulse * 1.5 / inertia, 1e-3)


@case
def loaded_chain_does_not_stretch(run):
    """Twenty links swing a ball 1,000 times as heavy as one of them."""
    scene, (dx, dy) = Scene(gravity_y=-G), (0.25 * math.sin(1), -0.25 * math.cos(1))
    for i in range(20):
        scene.block((i + 0.5) * dx, (i + 0.5) * dy, 0.06, 0.22, id=f"k{i}", angle=1, mass=1)
        scene.add("hinge", a=f"k{i}", x=i * dx, y=i * dy, **({"b": f"k{i - 1}"} if i else {}))
    scene.circle(21.6 * dx, 21.6 * dy, 0.3, id="ball", mass=1000).add("hinge", a="ball", b="k19", x=20 * dx, y=20 * dy)
    result = run(scene, 20, every=0.05, timeout=60)
    at_most("stretch", max(math.hypot(f["ball"].x, f["ball"].y) for _, f in result.frames) / 5.4 - 1, 1e-3)
    at_most("energy error", drift(scene, result) / (1000 * G * 5.4 * (1 - math.cos(1))), 0.02)


@case
def rope_comes_taut(run):
    """Dropped at 30 degrees from the pivot's plumb line, it keeps only its sideways part."""
    scene = Scene(gravity_y=-G).circle(1, 0, 0.05, id="bob").add("rope", a="bob", bx=0, by=0, length=2)
    result = run(scene, 2.5, every=0.005)
    near("free fall", result.frames[100][1]["bob"].y, -G / 8, 1e-3)
    near("highest swing", max(f["bob"].y for _, f in result.frames[130:]), -math.sqrt(3) * 3 / 4, 5e-3)
    at_most("length", max(math.hypot(f["bob"].x, f["bob"].y) for _, f in result.frames), 2.001)


@case
def motor_spins_up(run):
    scene = Scene().circle(0, 0, 1, id="w", mass=4).add("hinge", id="j", a="w", x=0, y=0, motor_speed=6, motor_torque=3)
    near("spin on the way", run(scene, 2).last["w"].spin, 3, 5e-3)
    result = run(scene, 10, joints=True)
    near("final spin", result.last["w"].spin, 6, 1e-6)
    near("angle", result.joints["j"][-1]["position"], 12 + 36, 0.02)


@case
def motor_holds_what_it_can(run):
    for share, holds in ((1.02, True), (0.98, False)):
        scene = Scene(gravity_y=-G).block(1, 0, 2, 0.2, id="arm", mass=5)
        result = run(scene.add("hinge", id="j", a="arm", x=0, y=0, motor_torque=share * 5 * G), 5, joints=True)
        angle = result.last["arm"].angle
        require(abs(angle) < 1e-3 if holds else angle < -0.15, f"angle {angle} at {share} of the load")
        if holds:
            near("torque", result.joints["j"][-1]["torque"], 5 * G, 0.05)


@case
def limits_hold(run):
    scene = Scene(gravity_y=-G).block(1, 0, 2, 0.2, id="arm", spin=40, vy=40)
    result = run(scene.add("hinge", a="arm", x=0, y=0, min_angle=-0.5, max_angle=0.3), 3, every=0.002)
    angles = [f["arm"].angle for _, f in result.frames]
    near("greatest angle", max(angles), 0.3, 3e-3)
    near("least angle", min(angles), -0.5, 3e-3)
    near("angle at rest", angles[-1], -0.5, 2e-3)


@case
def flipper_strikes(run):
    """A keyed flipper at full speed meets a light ball as it passes the level."""
    scene = Scene(restitution=0.5).block(0.5 * math.cos(0.5), -0.5 * math.sin(0.5), 1, 0.04, id="f", angle=-0.5, mass=1)
    scene.add("hinge", a="f", x=0, y=0, min_angle=0, max_angle=1, key="left",
              motor_speed=40, idle_speed=-10, motor_torque=3000)
    scene.circle(0.8, 0.05, 0.03, id="ball", mass=1e-3)
    near("unpressed", run(scene, 1).last["ball"].speed, 0, 1e-9)
    held = run(scene, 0.7, options=["--press", "left@0.5:0.8"]).last
    near("the ball's speed", held["ball"].vy, 1.5 * 40 * 0.8, 0.5)
    near("raised", held["f"].angle, 0.5, 5e-3)
    near("lowered", run(scene, 1.2, options=["--press", "left@0.5:0.8"]).last["f"].angle, -0.5, 5e-3)


@case
def see_saw_balances(run):
    for arm, tilt in ((1.5, 0), (1.6, -0.2)):
        scene = rough(0, 0.8).block(0, 0, 4, 0.1, id="plank")
        scene.add("hinge", a="plank", x=0, y=0, min_angle=-0.2, max_angle=0.2, motor_torque=0.2)
        scene.block(-0.5, 0.25, 0.4, 0.4, mass=3).block(arm, 0.25, 0.4, 0.4, mass=1)
        near(f"tilt with the light crate at {arm}", run(scene, 6).last["plank"].angle, tilt, 0.01)


@case
def welded_pair_is_one_body(run):
    ends = []
    for whole in (True, False):
        scene = Scene(restitution=0.7).circle(0.7, 2, 0.1, id="c", vy=-5, mass=1)
        if whole:
            scene.block(0, 0, 2, 0.4, id="p")
        else:
            scene.block(-0.5, 0, 1, 0.4, id="p").block(0.5, 0, 1, 0.4, id="q").add("weld", a="p", b="q")
        last = run(scene, 0.45).last
        ends.append((last["c"].vy, last["p"].spin, last["p"].angle))
    for what, got, want in zip(("the ball's speed", "spin", "angle"), ends[1], ends[0]):
        near(what, got, want, 2e-3)


@case
def slider_and_shuttle(run):
    state = run(Scene(gravity_y=-G).block(0, 0, 1, 1, id="b").add("slider", a="b", axis=-0.5), 2).last["b"]
    near("x", state.x, 2 * G * math.sin(0.5) * math.cos(0.5), 2e-3)
    near("off the axis", state.y + state.x * math.tan(0.5), 0, 1e-5)
    scene = Scene(gravity_y=-G).block(0, 0, 2, 0.2, id="b")
    scene.add("slider", a="b", min_travel=-1, max_travel=3, motor_speed=2, motor_force=1e4, shuttle="true")
    near("x after a round trip and a half", run(scene, 6).last["b"].x, 2, 0.05)


@case
def cart_rolls_downhill(run):
    scene = Scene(gravity_x=G * math.sin(0.2), gravity_y=-G * math.cos(0.2), friction=1, wall_restitution=0)
    scene.polyline([(-5, 0), (50, 0)]).block(0, 0.5, 2, 0.3, id="cart", mass=4)
    for name, x in (("rear", -0.8), ("front", 0.8)):
        scene.circle(x, 0.3, 0.3, id=name, mass=1).add("hinge", a=name, b="cart", x=x, y=0.3)
    near("speed", run(scene, 4).last["cart"].vx, 4 * G * math.sin(0.2) * 6 / 7, 0.01)


@case
def redundant_loop_swings(run):
    """A bar on three equal parallel rods is a simple pendulum, with one rod too many."""
    x, y = 2 * math.sin(0.8), -2 * math.cos(0.8)
    scene = Scene(gravity_y=-G).block(x, y, 3, 0.2, id="bar")
    for offset in (-1.2, 0.1, 1.2):
        scene.add("rod", a="bar", ax=x + offset, ay=y, bx=offset, by=0)
    result = run(scene, 30, every=0.005)
    near("period", period(result, lambda f: f["bar"].x) / (2 * math.pi * math.sqrt(2 / G) * lengthening(0.8)), 1, 3e-4)
    at_most("tilt", max(abs(f["bar"].angle) for _, f in result.frames), 1e-4)


@case
def crank_drives_piston(run):
    scene = Scene().circle(0, 0, 0.6, id="crank").add("hinge", a="crank", x=0, y=0, motor_speed=10, motor_torque=1e4)
    scene.block(2.5, 0, 0.5, 0.5, id="piston").add("slider", a="piston").add("rod", a="crank", b="piston", ax=0.5, ay=0)
    result = run(scene, 20, every=0.037)
    near("turn", result.last["crank"].angle, 200, 0.5)
    for time, frame in result.frames:
        angle = frame["crank"].angle
        wanted = 0.5 * math.cos(angle) + math.sqrt(4 - 0.25 * math.sin(angle) ** 2)
        near(f"piston at t={time}", frame["piston"].x, wanted, 1e-3)


@case
def press_cannot_crush(run):
    """A motor with 100,000 times a ball's weight stalls on it."""
    scene = rough(0.3).room(6, 2).circle(5, 0.2, 0.2, id="ball", mass=0.1).block(3, 0.5, 1, 0.9, id="ram", mass=10)
    result = run(scene.add("slider", a="ram", motor_speed=3, motor_force=1e5), 3, every=0.02)
    require_contained(scene, result, 6, 2, 0.15)
    near("the ram's place", result.last["ram"].x, 5.1, 0.06)
    at_most("the ball's greatest speed", max(f["ball"].speed for _, f in result.frames), 20)


@case
def joint_breaks_at_its_force(run):
    """The tension, 3 m g cos(angle), reaches 1.5 m g at 60 degrees."""
    scene = Scene(gravity_y=-G).circle(1, 0, 0.05, id="bob", mass=2).add("rod", a="bob", bx=0, by=0, break_force=3 * G)
    near("sideways speed", run(scene, 2).last["bob"].vx, -math.sqrt(G) / 2, 0.06)


@case
def bridge_bears_a_load(run):
    scene = rough(0.1, 0.8)
    points = [(i - 6, 0.02 * ((i - 6) ** 2 - 36)) for i in range(13)]
    for i, ((ax, ay), (bx, by)) in enumerate(zip(points, points[1:])):
        scene.block((ax + bx) / 2, (ay + by) / 2, 0.95, 0.2, id=f"p{i}", angle=math.atan2(by - ay, bx - ax), mass=1)
        scene.add("hinge", a=f"p{i}", x=ax, y=ay, motor_torque=0.5, **({"b": f"p{i - 1}"} if i else {}))
    scene.add("hinge", a="p11", x=6, y=0).block(0.1, 0.5, 1.4, 1, id="crate", mass=100)
    result = run(scene, 20, every=0.5, timeout=60)
    half = sum(math.dist(a, b) for a, b in zip(points, points[1:])) / 2
    deepest = min(s.y for _, frame in result.frames for name, s in frame.items() if name != "crate")
    require(deepest > -math.sqrt(half * half - 36) - 0.01, f"it stretched to a sag of {-deepest:.3f}")
    require(result.last["crate"].y > deepest + 0.4, "the crate fell through")
    at_most("the crate's speed", result.last["crate"].speed, 0.3)


if __name__ == "__main__":
    main()
