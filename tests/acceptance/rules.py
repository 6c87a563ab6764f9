"""Scores, hits, kicks, emitters, layers and attraction, against what they must give."""

import itertools
import math

from harness import Scene, at_most, case, main, near, require, worst_overlap

G = 9.81
FLOOR = [(-50, 0), (50, 0)]

# Each adds a body "a" that is 1 wide and 1 high.
BODIES = {
    "disc": lambda scene, x, y, **more: scene.circle(x, y, 0.5, id="a", **more),
    "box": lambda scene, x, y, **more: scene.box(x, y, 1, 1, id="a", **more),
    "block": lambda scene, x, y, **more: scene.block(x, y, 1, 1, id="a", **more),
    "slider": lambda scene, x, y, **more: scene.block(x, y, 1, 1, id="a", **more).add(
        "slider", a="a", axis=0 if "vx" in more else math.pi / 2),
}


def events_of(result, kind):
    return [event for event in result.events if event["kind"] == kind]


def distance(a, b):
    return math.hypot(a.x - b.x, a.y - b.y)


# Scores and hits

@case
def peg_scores_and_vanishes(run):
    for name, add in BODIES.items():
        scene = Scene().polyline([(-2, -5), (-2, 5)]).fixed_circle(2.5, 0, 0.5, id="peg", score=10, hits=2)
        add(scene, 0, 0, vx=1)
        result = run(scene.add("sensor", x=6, y=0, r=0.5, score=5), 20, events=True)
        near(f"{name}'s score", result.summary["score"], 25, 0)
        near(f"{name}'s x", result.last["a"].x, 8, 1e-6)
        [removal] = events_of(result, "remove")
        require((removal["b"], float(removal["x"])) == ("peg", 2.5), f"{removal}")
        near("time of removal", float(removal["time"]), 7.5, 1e-6)


@case
def bodies_score_and_vanish_with_their_joints(run):
    scene = Scene().circle(0, 0, 0.5, id="a", vx=1, score=1).circle(2, 0, 0.5, id="b", score=-3, hits=1)
    scene.circle(2, 5, 0.1, id="c").add("rod", a="b", b="c").add("sensor", id="zone", x=2, y=0, r=0.1)
    result = run(scene, 2, events=True, joints=True)
    near("score", result.summary["score"], -2, 0)
    require(list(result.last) == ["a", "c"] and not result.joints, f"{list(result.last)} are left")
    require([event["kind"] for event in result.events] == ["enter", "impact", "leave", "remove"], f"{result.events}")


@case
def a_moving_bucket_catches_each_body_once(run):
    for name, add in BODIES.items():
        for respawn in ("false", "true"):
            scene = Scene().block(0, -3, 9, 1, id="bucket", vx=0.1, mass=1e9, score=7, catches="true")
            result = run(add(scene, 0, 0, vy=-1, respawn=respawn).add("slider", a="bucket"), 5, events=True)
            taken = [(event["a"], event["b"], round(float(event["time"]), 6)) for event in events_of(result, "remove")]
            require(taken == [("bucket", "a", 2), ("bucket", "a", 4)][:1 + (respawn == "true")], f"{name}: {taken}")
            near(f"{name}'s score", result.summary["score"], 7 * len(taken), 0)
            require(("a" in result.last) == (respawn == "true"), f"{list(result.last)} are left")


@case
def catching_spares_catchers_and_ends(run):
    scene = Scene().polyline(FLOOR, catches="true").circle(0, 2, 0.5, id="spared", vy=-1, catches="true")
    scene.circle(2, 0.5, 0.5, id="at-its-start", vy=-1, respawn="true").circle(4, 2, 0.5, vy=-1, hits=1, respawn="true")
    scene.fixed_circle(9, 5, 0.5, hits=2, catches="true").circle(7, 5, 0.5, vx=1).circle(11, 5, 0.5, vx=-1)
    result = run(scene, 3, events=True)
    require(list(result.last) == ["spared"], f"{list(result.last)} are left")
    near("removals", len(events_of(result, "remove")), 5, 0)


@case
def ties_and_racks_score_each_impact(run):
    scene = Scene().circle(0, 2, 0.5, id="a", vy=-1)
    result = run(scene.fixed_circle(-0.6, 0, 0.3, score=1, hits=1).fixed_circle(0.6, 0, 0.3, score=2, hits=1), 3,
                 events=True)
    near("score of a tie", result.summary["score"], 3, 0)
    near("removals", len(events_of(result, "remove")), 2, 0)
    near("vx", result.last["a"].vx, 0, 1e-12)
    rack = Scene().circle(-2, 0, 0.5, vx=5, score=1)
    for row in range(4):
        for place in range(row + 1):
            rack.circle(row * math.sqrt(0.75) * 1.0001, (place - row / 2) * 1.0001, 0.5, score=1)
    summary = run(rack, 2).summary
    require(summary["collisions"] > 9, "the rack did not break")
    near("score of a rack", summary["score"], 2 * summary["collisions"], 0)


@case
def resting_and_rolling_do_not_score(run):
    for (name, add), belt in itertools.product(BODIES.items(), (0, 0.5)):
        scene = Scene(gravity_y=-G, wall_restitution=0.5, friction=0.3).polyline(FLOOR, score=1, surface_speed=belt)
        add(scene, 0, 1, **({"vx": 1} if name == "disc" else {}))
        early, late = (run(scene, until).summary["score"] for until in (2, 6))
        require(1 <= early == late <= 12, f"the {name} scored {early}, then {late}")
    bowl = Scene(gravity_y=-G, wall_restitution=0).fixed_circle(0, 0, 2, score=1).circle(1.2, -1, 0.1)
    near("score in a bowl", run(bowl, 6).summary["score"], 1, 0)
    pipe = Scene(gravity_y=-G, wall_restitution=0).polyline([(-2, 0), (2, 0)], bulges=1, score=1).circle(1.2, -1, 0.1)
    near("score in a half-pipe", run(pipe, 6).summary["score"], 1, 0)


@case
def arcs_have_every_rule(run):
    for name, add in BODIES.items():
        scene = Scene(wall_restitution=0).polyline([(3, 2), (3, -2)], bulges=0.5, layers=2)
        scene.polyline([(6, 2), (6, -2)], bulges=0.5, kick=4, score=3, hits=1)
        result = run(add(scene, 0, 0, vx=1), 5, events=True)
        near(f"the {name}'s x", result.last["a"].x, 2.5, 1e-6)
        near("score", result.summary["score"], 3, 0)
        near("removals", len(events_of(result, "remove")), 1, 0)


@case
def removing_a_peg_wakes_its_load(run):
    for name, add in BODIES.items():
        scene = Scene(gravity_y=-G, restitution=0, wall_restitution=0, friction=0.5).polyline([(-2, 0), (2, 0)], hits=1)
        add(scene, 0, 0.5).circle(1.5, G * 4.5 + 0.1, 0.1)
        near(f"the {name}'s fall", run(scene, 4).last["a"].y, 0.5 - G / 2, 0.1)


# Kicks

@case
def bumper_kicks(run):
    for (name, add), (speed, rebound) in itertools.product(BODIES.items(), ((1, 4), (20, 10))):
        scene = add(Scene(wall_restitution=0.5).fixed_circle(2, 0, 0.5, kick=4), 0, 0, vx=speed)
        near(f"the {name}'s rebound from {speed}", run(scene, 2).last["a"].vx, -rebound,
             1e-12 if name == "disc" else 1e-6)


@case
def kick_keeps_true_speed_under_drag(run):
    scene = Scene(air_drag=0.1, wall_restitution=0).fixed_circle(2, 0, 0.5, kick=4).circle(0, 0, 0.5, id="a", vx=1)
    near("vx", run(scene, 2).last["a"].vx, -4 * math.exp(-0.1 * (2 + 10 * math.log(0.9))), 1e-4)


@case
def slow_bodies_are_kicked(run):
    for name, add in BODIES.items():
        scene = add(Scene(gravity_y=-10, wall_restitution=0).polyline(FLOOR, kick=5, score=1), 0, 0.5)
        result = run(scene, 3.5)
        near(f"the {name}'s height", result.last["a"].y, 1.75, 0.02)
        near(f"the {name}'s score", result.summary["score"], 4, 0)


@case
def sliding_onto_a_kicking_floor(run):
    for name in ("disc", "box"):
        scene = Scene(gravity_y=-10, wall_restitution=0).polyline([(-5, 0), (0, 0)]).polyline([(0, 0), (50, 0)], kick=5)
        frames = run(BODIES[name](scene, -1, 0.5, vx=1), 4, every=0.05).frames
        near(f"the {name}'s highest", max(frame["a"].y for _, frame in frames), 1.75, 0.05)


@case
def kicks_that_tie(run):
    scene = Scene(wall_restitution=0).circle(0, 2, 0.5, id="a", vy=-1)
    last = run(scene.fixed_circle(-0.6, 0, 0.5, kick=4).fixed_circle(0.6, 0, 0.5, kick=4), 2).last["a"]
    near("vx", last.vx, 0, 1e-9)
    near("vy", last.vy, 4 / 0.8, 1e-9)


@case
def wedged_between_kicking_walls(run):
    scene = Scene(gravity_y=-G).polyline([(-0.5, -500), (-0.5, 5)], kick=2, score=1)
    scene.polyline([(0.5, -500), (0.5, 5)], kick=2)
    early, late = (run(scene.circle(0, 0, 0.5, id="a", vx=1) if until == 1 else scene, until) for until in (1, 3))
    near("x", late.last["a"].x, 0, 0.03)
    near("score", late.summary["score"], early.summary["score"], 0)


# Emitters

@case
def emitter_keeps_time(run):
    result = run(Scene(gravity_y=-10).add("emitter", id="tap", x=0, y=0, r=0.05, rate=4, vx=2, count=3, mass=2), 1,
                 events=True)
    require(list(result.last) == ["tap-1", "tap-2", "tap-3"], f"bodies {list(result.last)}")
    near("the last one's y", result.last["tap-3"].y, -1.25, 1e-12)
    near("energy", result.summary["kinetic_energy"], 12 + 100 + 56.25 + 25, 1e-9)
    told = [(float(event["time"]), event["kind"], event["a"], event["b"]) for event in result.events]
    require(told == [(i / 4, "emit", "tap", f"tap-{i + 1}") for i in range(3)], f"{told}")


@case
def emitter_spreads_by_its_seed(run):
    def get_angles(seed):
        scene = Scene().add("emitter", x=0, y=0, r=0.01, rate=100, vx=5, spread=0.3, seed=seed)
        return [math.atan2(state.vy, state.vx) for state in run(scene, 2).last.values()]
    angles = get_angles(1)
    require(-0.3 <= min(angles) < -0.27 and 0.27 < max(angles) <= 0.3, f"from {min(angles)} to {max(angles)}")
    near("mean", sum(angles) / len(angles), 0, 0.04)
    require(angles == get_angles(1) != get_angles(2), "the seed does not decide")


@case
def emitter_waits_for_its_place(run):
    for name, add in BODIES.items():
        scene = add(Scene(), 0, 0, vx=0.4).add("emitter", id="tap", x=0, y=0, r=0.5, rate=1, vx=-9, count=3)
        times = [float(event["time"]) for event in events_of(run(scene, 9, events=True), "emit")]
        require(len(times) == 3 and 2.5 - 1e-6 <= times[0] < 2.51 and times[1:] == [3, 4], f"behind a {name}: {times}")
    stream = run(Scene().add("emitter", x=0, y=0, r=0.01, rate=1e6, vx=10), 0.3).summary
    near("bodies in a close stream", stream["bodies"], 150, 1)
    near("impacts", stream["collisions"], 0, 0)


@case
def emitted_bodies_pile_up_and_are_named(run):
    scene = Scene(gravity_y=-G, restitution=0.2, wall_restitution=0.2).room(1, 3, id="room")
    result = run(scene.add("emitter", id="tap", x=0.5, y=2, r=0.1, rate=10, vy=-1, spread=1, count=20), 4, events=True)
    circles = Scene()
    for name in result.last:
        circles.circle(0, 0, 0.1, id=name)
    near("bodies", len(result.last), 20, 0)
    at_most("overlap", worst_overlap(circles, result.last), 0.04)
    names = {event[side] for event in events_of(result, "impact") for side in "ab"}
    require(names == {"room", *result.last}, f"{names}")


@case
def departed_bodies_do_not_pile_up(run):
    tap = {"id": "tap", "x": 0, "y": 1, "r": 0.02, "rate": 50, "vx": 6, "spread": 0.5}
    for scene in (Scene(gravity_y=-G).polyline([(0, 0), (2, 0)]), Scene(),
                  Scene().fixed_circle(0, 0, 0.5, attraction=1)):
        result = run(scene.add("emitter", **tap), 30, events=True)
        at_most("bodies", result.summary["bodies"], 400)
        near("the others", len(events_of(result, "remove")), 1500 - result.summary["bodies"], 0)
        require("tap-1400" in result.last, "a near one went")
    thrown = Scene(gravity_y=-G).add("emitter", **{**tap, "vx": 0, "vy": 100, "spread": 0.2})
    near("bodies that will fall back", run(thrown, 15).summary["bodies"], 750, 0)


@case
def launcher_waits_for_its_key(run):
    scene = Scene().add("emitter", id="gun", x=0, y=0, r=0.1, vx=1, rate=1, count=3, waits="true", key="f")
    scene.circle(0, 5, 1)
    near("bodies without a key", run(scene, 9).summary["bodies"], 1, 0)
    presses = [word for time in (1, 1.5, 4, 6) for word in ("--press", f"f@{time}:{time + 0.1}")]
    times = [float(event["time"]) for event in run(scene, 9, options=presses, events=True).events]
    require(times == [1, 2, 4], f"fired at {times}")


# Layers

@case
def fan_of_throws(run):
    """Balls in different layers leave one point, and share the floor."""
    scene = Scene(gravity_y=-G).polyline([(-1, -0.1), (50, -0.1)])
    for i in range(1, 6):
        scene.circle(0, 0, 0.1, id=f"b{i}", layers=i, vx=9 * math.cos(i / 4), vy=9 * math.sin(i / 4))
    for name, state in run(scene, 4).last.items():
        near(name, state.x, 36 * math.cos(int(name[1]) / 4), 1e-9)
        require(state.y > -1e-9, f"{name} fell through")


@case
def layers_let_every_body_through(run):
    for name, add in BODIES.items():
        scene = add(Scene(), 0, 0, vx=1, layers="2 32").polyline([(2, -5), (2, 5)], layers="1 3")
        scene.circle(4, 0, 0.5).block(6, 0, 1, 1)
        scene.add("sensor", x=8, y=0, r=1, layers=1, action="remove", score=1).add("sensor", x=8, y=0, r=1, score=10)
        result = run(scene.polyline([(10.5, -5), (10.5, 5)], layers=32), 10.25)
        near(f"the {name}'s x", result.last["a"].x, 9.75, 1e-6)
        near("score", result.summary["score"], 10 + 10 * (result.last["a"].x < 9.5), 0)
        near("impacts", result.summary["collisions"], 1, 0)


@case
def other_layers_join_no_tie_or_rack(run):
    tie = Scene().circle(0, 2, 0.5, id="a", vy=-1).fixed_circle(-0.6, 0, 0.5).fixed_circle(0.6, 0, 0.5, layers=2)
    near("vx off one peg", run(tie.circle(0.6, 0, 0.5, layers=2), 2).last["a"].vx, 0.96, 1e-9)
    rack = Scene().circle(-2, 0, 0.5, vx=1).circle(0, 0, 0.5, id="a")
    for side in (-1, 1):
        rack.circle(math.sqrt(0.75), side * 0.5, 0.5, layers=2)
    near("vx through a rack", run(rack, 2).last["a"].vx, 1, 1e-12)


@case
def piles_in_two_layers_share_a_room(run):
    scene = Scene(gravity_y=-G, restitution=0, wall_restitution=0, friction=0.2).room(2, 9)
    layers = [Scene(), Scene()]
    for i, layer in itertools.product(range(40), (0, 1)):
        for each in (scene, layers[layer]):
            each.circle(0.15 + i % 8 * 0.22 + i // 8 % 2 * 0.1, 0.15 + i // 8 * 0.22, 0.1,
                        id=f"{layer}-{i}", layers=layer + 1)
    last = run(scene, 1.5).last
    for layer in layers:
        at_most("overlap", worst_overlap(layer, last), 0.04)
    at_most("height", max(state.y for state in last.values()), 0.95)


# Attraction

@case
def binary_orbit(run):
    scene = Scene().circle(0, 0, 0.1, id="sun", mass=3, attraction=3, vy=-0.5)
    scene.circle(1, 0, 0.02, id="planet", mass=1, vy=1.5)
    for time, frame in run(scene, 100 * math.pi, every=1).frames:
        near(f"distance at t={time}", distance(frame["sun"], frame["planet"]), 1, 1e-6)
        near("momentum", 3 * frame["sun"].vy + frame["planet"].vy, 0, 1e-9)


@case
def keplers_laws(run):
    """Each planet starts furthest from the sun, on an ellipse whose major axis is 2 a."""
    for a, eccentricity, turns in ((1, 0.2, 200), (4, 0.9, 100), (1e4, 0.99, 20)):
        far, period = a * (1 + eccentricity), 2 * math.pi * math.sqrt(a**3 / 5)
        speed = math.sqrt(5 * (2 / far - 1 / a))
        scene = Scene().fixed_circle(0, 0, a / 1000, attraction=5).circle(far, 0, a / 1000, id="p", vy=speed)
        result = run(scene, turns * period, every=period * 0.377)
        for time, frame in result.frames:
            p = frame["p"]
            r = math.hypot(p.x, p.y)
            near(f"sum of focal distances at t={time}", (r + math.hypot(p.x - 2 * a * eccentricity, p.y)) / a, 2, 1e-5)
            near("areal speed", (p.x * p.vy - p.y * p.vx) / (far * speed), 1, 1e-5)
            near("energy", (p.speed**2 / 2 - 5 / r) / (-5 / (2 * a)), 1, 1e-4)
        near("place after whole periods", math.hypot(result.last["p"].x - far, result.last["p"].y) / a, 0, 1e-4)


@case
def two_attractors_feel_the_mean(run):
    scene = Scene().circle(0, 0, 0.1, id="a", mass=2, attraction=3).circle(10, 0, 0.1, id="b", mass=5, attraction=1)
    last = run(scene, 0.01).last
    force = (3 * 5 + 1 * 2) / 2 / 100
    near("a", last["a"].vx, force / 2 * 0.01, 1e-7)
    near("b", last["b"].vx, -force / 5 * 0.01, 1e-7)


@case
def polygons_and_machines_orbit(run):
    scene = Scene().fixed_circle(0, 0, 0.5, attraction=27).block(3, 0, 0.2, 0.1, id="a", vy=3, spin=2)
    scene.circle(-3, 0.01, 0.05, id="b", vy=-3).circle(-3, -0.01, 0.05, id="c", vy=-3).add("weld", a="b", b="c")
    for time, frame in run(scene, 4 * math.pi, every=1).frames:
        near(f"the box at t={time}", math.hypot(frame["a"].x, frame["a"].y), 3, 1e-6)
        near(f"the pair at t={time}", math.hypot(frame["b"].x + frame["c"].x, frame["b"].y + frame["c"].y), 6, 2e-3)


@case
def drag_draws_an_orbit_in(run):
    last = run(Scene(air_drag=0.01).fixed_circle(0, 0, 0.1, attraction=1).circle(1, 0, 0.01, id="a", vy=1),
               20).last["a"]
    near("angular momentum", last.x * last.vy - last.y * last.vx, math.exp(-0.2), 1e-4)


@case
def elastic_bounces_on_a_planet_keep_their_energy(run):
    result = run(Scene().fixed_circle(0, 0, 1, attraction=10).circle(0, 1.5, 0.1, id="a", vx=0.5), 200)
    last = result.last["a"]
    require(result.summary["collisions"] > 200, "it did not bounce")
    near("energy", last.speed**2 / 2 - 10 / math.hypot(last.x, last.y), 0.125 - 10 / 1.5, 5e-4)


@case
def bodies_rest_on_a_planet(run):
    for kind in ("fixed-circle", "circle"):
        scene = Scene(restitution=0.3, wall_restitution=0.3, friction=0.6)
        scene.add(kind, id="planet", x=0, y=0, r=1, attraction=10, **({"mass": 10} if kind == "circle" else {}))
        scene.block(1.4, 0, 0.2, 0.2, id="box", mass=1).circle(-1.8, 0, 0.1, id="ball", mass=2)
        early, late = run(scene, 3), run(scene, 5)
        centre = late.last.get("planet")
        for name in ("ball", "box"):
            state = late.last[name]
            near(f"the {name} on a {kind}", distance(state, centre) if centre else math.hypot(state.x, state.y), 1.1,
                 0.002)
        near("impacts", late.summary["collisions"], early.summary["collisions"], 0)
        for axis in ("vx", "vy") if centre else ():
            masses = {"planet": 10, "box": 1, "ball": 2}
            near("momentum", sum(mass * getattr(late.last[name], axis) for name, mass in masses.items()), 0, 1e-3)


@case
def a_passing_attractor_wakes_a_sleeper(run):
    scene = Scene(gravity_y=-1, wall_restitution=0, friction=1).polyline([(-1, 0), (1, 0)])
    scene.box(0, 0.1, 0.2, 0.2, id="a", mass=1e-9)
    scene.circle(-60, 2, 0.1, id="star", vx=10, mass=1, attraction=30).add("slider", a="star")
    frames = dict(run(scene, 6, every=3).frames)
    near("x asleep", frames[3]["a"].x, 0, 1e-6)
    require(frames[6]["a"].y > 0.15, "it was not lifted")


if __name__ == "__main__":
    main()
