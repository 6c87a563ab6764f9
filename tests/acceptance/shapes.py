"""Geometry of a scene's bodies, worked out independently of Carom."""

import math
from dataclasses import dataclass

from harness import at_most, require


@dataclass
class Shape:
    outline: list  # about the centroid, at angle 0; empty for a disc
    radius: float  # of the bounding circle
    size: float  # a disc's radius, or twice the area over the perimeter
    mass: float
    inertia: float


def edges(points):
    return list(zip(points, points[1:] + points[:1]))


def measure(points):
    """Area, centroid, and inertia about the centroid for a mass of 1."""
    ox, oy = points[0]
    area = x = y = moment = 0.0
    for (ax, ay), (bx, by) in edges([(px - ox, py - oy) for px, py in points]):
        part = (ax * by - ay * bx) / 2
        area += part
        x += part * (ax + bx) / 3
        y += part * (ay + by) / 3
        moment += part * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) / 6
    x, y = x / area, y / area
    return abs(area), (ox + x, oy + y), moment / area - x * x - y * y


def place(points, x, y, angle=0.0):
    c, s = math.cos(angle), math.sin(angle)
    return [(x + c * px - s * py, y + s * px + c * py) for px, py in points]


def rectangle(width, height):
    return [(-width / 2, -height / 2), (width / 2, -height / 2), (width / 2, height / 2), (-width / 2, height / 2)]


def regular(sides, radius):
    angles = [2 * math.pi * i / sides for i in range(sides)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def shapes(scene):
    found = {}
    for tag, values in scene.objects:
        if tag == "circle":
            r = values["r"]
            mass = values.get("mass", math.pi * r * r)
            found[values["id"]] = Shape([], r, r, mass, mass * r * r / 2)
        elif tag in ("box", "moving-polygon"):
            if tag == "box":
                points = rectangle(values["width"], values["height"])
            else:
                points = [tuple(map(float, pair.split(","))) for pair in values["points"].split()]
            area, (x, y), gyration = measure(points)
            outline, mass = place(points, -x, -y), values.get("mass", area)
            size = 2 * area / sum(math.dist(a, b) for a, b in edges(outline))
            found[values["id"]] = Shape(outline, max(math.hypot(*p) for p in outline), size, mass, mass * gyration)
    return found


def kinetic(bodies, frame):
    """Of translation, and of rotation."""
    return (math.fsum(b.mass * frame[name].speed ** 2 / 2 for name, b in bodies.items()),
            math.fsum(b.inertia * frame[name].spin ** 2 / 2 for name, b in bodies.items()))


def energies(scene, result):
    """Kinetic plus gravitational energy in each frame."""
    bodies, gravity = shapes(scene), scene.world.get("gravity_y", 0)
    return [sum(kinetic(bodies, frame)) - gravity * math.fsum(b.mass * frame[name].y for name, b in bodies.items())
            for _, frame in result.frames]


def depth(point, outline):
    """How far a point lies inside an outline; negative outside."""
    x, y = point
    inside, nearest = False, math.inf
    for (ax, ay), (bx, by) in edges(outline):
        inside ^= (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        along = min(1, max(0, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)))
        nearest = min(nearest, math.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y))
    return nearest if inside else -nearest


def sunk_into(shape, state, other, other_state):
    if shape.outline:
        outline = place(shape.outline, state.x, state.y, state.angle)
        probes, reach = outline + [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in edges(outline)], 0
    else:
        probes, reach = [(state.x, state.y)], shape.radius
    if not other.outline:
        return reach + other.radius - min(math.dist(p, (other_state.x, other_state.y)) for p in probes)
    outline = place(other.outline, other_state.x, other_state.y, other_state.angle)
    return reach + max(depth(p, outline) for p in probes)


def deepest_overlap(bodies, frame):
    """As a share of the smaller body's size."""
    order = sorted((frame[name].x - shape.radius, name) for name, shape in bodies.items())
    worst = 0.0
    for i, (_, name) in enumerate(order):
        a, p = bodies[name], frame[name]
        for j in range(i + 1, len(order)):
            left, other = order[j]
            if left > p.x + a.radius:
                break
            b, q = bodies[other], frame[other]
            if math.hypot(p.x - q.x, p.y - q.y) < a.radius + b.radius:
                worst = max(worst, max(sunk_into(a, p, b, q), sunk_into(b, q, a, p)) / min(a.size, b.size))
    return worst


def deepest_escape(bodies, frame, width, height):
    """How far any body reaches out of Scene.room, as a share of its size."""
    worst = 0.0
    for name, shape in bodies.items():
        state, reach = frame[name], 0 if shape.outline else shape.radius
        for x, y in place(shape.outline or [(0, 0)], state.x, state.y, state.angle):
            worst = max(worst, (reach - min(x, width - x, y, height - y)) / shape.size)
    return worst


def require_contained(scene, result, width, height, limit):
    bodies = shapes(scene)
    for time, frame in result.frames:
        at_most(f"overlap at t={time}", deepest_overlap(bodies, frame), limit)
        at_most(f"escape at t={time}", deepest_escape(bodies, frame, width, height), limit)


def farthest_moved(result):
    first = result.frames[0][1]
    return max(math.hypot(s.x - first[name].x, s.y - first[name].y) for name, s in result.last.items())


def period(result, signal):
    """The mean time between upward zero crossings of `signal(frame)`."""
    values = [(time, signal(frame)) for time, frame in result.frames]
    times = [t - a * (u - t) / (b - a) for (t, a), (u, b) in zip(values, values[1:]) if a < 0 <= b]
    require(len(times) >= 2, "it does not oscillate")
    return (times[-1] - times[0]) / (len(times) - 1)


def tile(left, bottom, right, top):
    return [(left, bottom), (right, bottom), (right, top), (left, top)]
