// Builds a planck.js world from Carom's JSON export. Copy this file into your project:
//
//     const level = loadScene(JSON.parse(text));
//     level.step(1 / 60);
//     level.bodies.get("ball").getPosition();
import {
    Box, Chain, Circle, DistanceJoint, Polygon, PrismaticJoint, RevoluteJoint, RopeJoint, Vec2, WeldJoint, World,
} from "planck";

/** @typedef {{kind: string, id: string, [key: string]: any}} SceneObject */
/** @typedef {{world: Record<string, number>, objects: SceneObject[]}} Scene */
/** @typedef {import("planck").Body} Body */
/** @typedef {import("planck").Joint} Joint */
/** @typedef {import("planck").Contact} Contact */

const SHAPED = ["circle", "box", "moving-polygon", "fixed-circle", "polyline", "polygon", "sensor"];
const JOINTS = ["hinge", "slider", "weld", "rod", "rope", "spring"];
// What planck has no counterpart for. Such a value stays in the user data of its body or joint.
const LACKING = ["table-friction", "rolling-resistance", "score", "hits", "catches", "kick", "attraction"];
const SEGMENTS_PER_TURN = 128;
// Shapes that only touch overlap by planck's skins, which are 0.02 together.
const DEEP_OVERLAP = 0.025;

/** Points along the arc of this bulge, without its end. @param {Vec2} from @param {Vec2} to @param {number} bulge */
function followArc(from, to, bulge) {
    if (!bulge) return [from];
    const turn = 4 * Math.atan(bulge), count = Math.ceil(Math.abs(turn) / (2 * Math.PI) * SEGMENTS_PER_TURN);
    const centre = Vec2.mid(from, to).add(Vec2.crossNumVec2((1 / bulge - bulge) / 4, Vec2.sub(to, from)));
    const arm = Vec2.sub(from, centre);
    return Array.from({ length: count }, (_, i) => Vec2.combine(
        Math.cos(turn * i / count), arm, Math.sin(turn * i / count), Vec2.crossNumVec2(1, arm)).add(centre));
}

/** @param {number[][]} pairs @param {number[] | undefined} bulges @param {boolean} closed */
function makeChain(pairs, bulges, closed) {
    const points = pairs.map(([x, y]) => new Vec2(x, y));
    const fine = points.flatMap((from, i) => followArc(from, points[(i + 1) % points.length], bulges?.[i] ?? 0));
    return new Chain(fine, closed);
}

/** @param {Vec2} a @param {Vec2} b @param {Vec2} c */
const turnOf = (a, b, c) => Vec2.crossVec2Vec2(Vec2.sub(b, a), Vec2.sub(c, b));

/** A planck polygon must be convex, so this cuts off one corner after another. @param {Vec2[]} points */
function triangulate(points) {
    const area = points.reduce((sum, point, i) => sum + Vec2.crossVec2Vec2(point, points[(i + 1) % points.length]), 0);
    const rest = area > 0 ? [...points] : [...points].reverse(), triangles = [];
    for (let i = 0, misses = 0; rest.length > 2 && misses < rest.length; i++, misses++) {
        const [a, b, c] = [0, 1, 2].map((offset) => rest[(i + offset) % rest.length]);
        const isInside = (/** @type {Vec2} */ p) => ![a, b, c].includes(p)
            && Math.min(turnOf(a, b, p), turnOf(b, c, p), turnOf(c, a, p)) >= 0;
        if (turnOf(a, b, c) < 0 || (turnOf(a, b, c) > 0 && rest.some(isInside))) continue;
        if (turnOf(a, b, c) > 0) triangles.push([a, b, c]);
        rest.splice(rest.indexOf(b), 1);
        misses = -1;
    }
    return triangles;
}

/** @param {SceneObject} object */
function layersOf({ layers, "resolved-mass": mass }) {
    if (!layers || layers === "all") return !layers && mass ? 1 : ~0;
    return String(layers).split(" ").reduce((bits, layer) => bits | 1 << (Number(layer) - 1), 0);
}

/** @param {SceneObject} object @param {Scene} scene */
function makeShapes(object, scene) {
    const { kind, points, r } = object;
    if (kind === "moving-polygon") {
        const corners = points.map((/** @type {number[]} */ [x, y]) => new Vec2(x, y));
        return triangulate(corners).map((part) => new Polygon(part));
    }
    if (points) return [makeChain(points, object.bulges, kind === "polygon")];
    if (!r) return [new Box(object.width / 2, object.height / 2)];
    // A fixed circle is a peg, unless a body starts inside it: a planck circle is solid.
    const holds = (/** @type {SceneObject} */ other) => {
        const [x, y] = other.points?.[0] ?? [other.x, other.y];
        const isInside = other["resolved-mass"] && Math.hypot(x - object.x, y - object.y) < r;
        return isInside && layersOf(other) & layersOf(object);
    };
    const isRing = kind === "fixed-circle" && scene.objects.some(holds);
    return [isRing ? makeChain([[r, 0], [-r, 0]], [1, 1], true) : new Circle(r)];
}

/** Puts a body where the scene starts it. @param {Body} body @param {SceneObject} object */
function start(body, { x = 0, y = 0, angle = 0, vx = 0, vy = 0, spin = 0 }) {
    body.setTransform({ x, y }, angle);
    body.setLinearVelocity({ x: vx, y: vy });
    body.setAngularVelocity(spin);
}

/** @param {World} world @param {SceneObject} object @param {Scene} scene */
function addBody(world, object, scene) {
    const mass = object["resolved-mass"], layers = layersOf(object), drag = scene.world["air-drag"];
    const body = world.createBody({
        type: mass ? "dynamic" : "static", userData: object, linearDamping: drag, angularDamping: drag,
        fixedRotation: object.kind === "box" && !object.rotates,
    });
    const shapes = makeShapes(object, scene), part = { mass: 0, center: new Vec2(), I: 0 };
    const area = mass && shapes.reduce((sum, shape) => (shape.computeMass(part, 1), sum + part.mass), 0);
    for (const shape of shapes) {
        body.createFixture(shape, {
            density: mass ? mass / area : 0, isSensor: object.kind === "sensor",
            filterCategoryBits: layers, filterMaskBits: layers,
        });
    }
    start(body, object);
    return body;
}

/** The speed that a unit of impulse gives a point. @param {Body} body @param {Vec2} point @param {Vec2} direction */
function responseOf(body, point, direction) {
    if (body.isStatic()) return 0;
    const lever = Vec2.crossVec2Vec2(Vec2.sub(point, body.getWorldCenter()), direction);
    const inertia = body.getInertia() - body.getMass() * body.getLocalCenter().lengthSquared();
    return 1 / body.getMass() + (body.isFixedRotation() ? 0 : lever * lever / inertia);
}

/** planck measures its second body against its first, so Carom's `b` comes first.
 * @param {SceneObject} object @param {Body} a @param {Body} b @returns {Joint} */
function makeJoint(object, a, b) {
    const { kind, "motor-torque": torque, "motor-force": force } = object;
    const endA = "ax" in object ? new Vec2(object.ax, object.ay) : a.getWorldCenter();
    const endB = "bx" in object ? new Vec2(object.bx, object.by) : b.getWorldCenter();
    const [min, max] = [object["min-angle"] ?? object["min-travel"], object["max-angle"] ?? object["max-travel"]];
    const driven = { userData: object, enableLimit: (min ?? max) !== undefined, enableMotor: (torque ?? force) > 0 };
    const [lower, upper] = [min ?? -1e9, max ?? 1e9];
    const linked = { userData: object, collideConnected: true }, length = object.length ?? Vec2.distance(endA, endB);
    if (kind === "hinge") {
        const def = { ...driven, lowerAngle: lower, upperAngle: upper, maxMotorTorque: torque };
        return new RevoluteJoint(def, b, a, new Vec2(object.x, object.y));
    }
    if (kind === "slider") {
        const def = { ...driven, lowerTranslation: lower, upperTranslation: upper, maxMotorForce: force };
        return new PrismaticJoint(def, b, a, endA, new Vec2(Math.cos(object.axis), Math.sin(object.axis)));
    }
    if (kind === "weld") return new WeldJoint({ userData: object }, b, a, endA);
    if (kind === "rod") return new DistanceJoint(linked, b, a, endB, endA);
    if (kind === "rope") {
        const anchors = { localAnchorA: b.getLocalPoint(endB), localAnchorB: a.getLocalPoint(endA) };
        return new RopeJoint({ ...linked, ...anchors, bodyA: b, bodyB: a, maxLength: length });
    }
    // A planck spring has a frequency, which holds for the mass that its ends have at the start.
    const along = Vec2.sub(endA, endB);
    along.normalize();
    const response = responseOf(a, endA, along) + responseOf(b, endB, along);
    const rate = Math.sqrt(object.stiffness * response) || 1e-9;
    const tuning = { frequencyHz: rate / (2 * Math.PI), dampingRatio: object.damping * response / (2 * rate) };
    return new DistanceJoint({ ...linked, ...tuning, length }, b, a, endB, endA);
}

/** @param {Body | Joint} owner */
const objectOf = (owner) => /** @type {SceneObject} */ (owner.getUserData());

/** Mixes materials by Carom's rule, and drives conveyors. @param {Contact} contact @param {Scene["world"]} settings */
function setSurface(contact, settings) {
    const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
    const objects = fixtures.map((fixture) => objectOf(fixture.getBody()));
    const side = fixtures.findIndex((fixture) => fixture.getBody().isStatic());
    const own = (/** @type {string} */ key) => objects.filter((object) => key in object).map((object) => object[key]);
    const [restitutions, frictions] = [own("restitution"), own("friction")];
    const usual = settings[side < 0 ? "restitution" : "wall-restitution"];
    contact.setRestitution(restitutions.length ? Math.max(...restitutions) : usual);
    contact.setFriction(frictions.length ? Math.min(...frictions) : settings.friction);
    const speed = objects[side]?.["surface-speed"], shape = fixtures[side]?.getShape();
    if (speed && shape instanceof Chain) {
        const [from, to] = [0, 1].map((offset) => shape.getVertex(contact.getChildIndexA() + offset));
        const normal = contact.getWorldManifold(null)?.normal ?? new Vec2();
        contact.setTangentSpeed(speed * Vec2.crossVec2Vec2(Vec2.sub(to, from), normal) / Vec2.distance(from, to));
    } else if (speed) {
        contact.setTangentSpeed(-speed);
    }
}

/** Whether a joint to the world lets its body through this wall edge: one that it starts in, or a hinge's post.
 * @param {Contact} contact @param {Body} ground */
function isMounting(contact, ground) {
    const bodies = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()];
    const manifold = contact.getWorldManifold(null), count = contact.getManifold().pointCount;
    const body = bodies.some((each) => each.isStatic()) ? bodies.find((each) => each.isDynamic()) : undefined;
    for (let edge = body?.getJointList(); edge?.joint && manifold; edge = edge.next) {
        if (edge.other !== ground || edge.joint.getCollideConnected()) continue;
        const pivot = edge.joint instanceof RevoluteJoint && edge.joint.getAnchorA();
        if (manifold.separations.slice(0, count).some((gap) => gap < -DEEP_OVERLAP)) return true;
        const { width = 0, height = 0 } = objectOf(/** @type {Body} */ (body));
        if (pivot && Vec2.distance(manifold.points[0], pivot) < Math.min(width, height) + DEEP_OVERLAP) return true;
    }
    return false;
}

/**
 * Each body and joint has its scene object as user data. `leftOut` names what planck lacks. Put the names of the keys
 * that are down in `keys`, and call `step` in place of the world's own, as it also works motors and removing sensors.
 * @param {Scene} scene
 */
export function loadScene(scene) {
    const world = new World({ x: scene.world["gravity-x"], y: scene.world["gravity-y"] }), ground = world.createBody();
    const among = (/** @type {string[]} */ kinds) => scene.objects.filter((object) => kinds.includes(object.kind));
    const bodies = new Map(among(SHAPED).map((object) => [object.id, addBody(world, object, scene)]));
    const find = (/** @type {string} */ id) => bodies.get(id) ?? ground;
    const joints = new Map(among(JOINTS).map((each) => [each.id, makeJoint(each, find(each.a), find(each.b))]));
    for (const joint of joints.values()) world.createJoint(joint);

    const leftOut = [
        ...among(["emitter"]).map(({ id }) => `the emitter "${id}"`),
        ...among(JOINTS).filter((joint) => joint.restitution).map(({ id }) => `the restitution of "${id}"`),
        ...LACKING.filter((key) => scene.world[key]).map((key) => `the world's ${key}`),
        ...LACKING.flatMap((key) => scene.objects.filter((each) => each[key]).map(({ id }) => `the ${key} of "${id}"`)),
    ];
    const keys = new Set(), reversed = new Set(), mountings = new Set();
    let isFirstStep = true;
    world.on("pre-solve", (contact) => {
        setSurface(contact, scene.world);
        if (!isFirstStep && !mountings.size) return;
        const ids = [contact.getFixtureA(), contact.getFixtureB()].map((fixture) => objectOf(fixture.getBody()).id);
        const name = JSON.stringify([ids.sort(), contact.getChildIndexA()]);
        if (isFirstStep && isMounting(contact, ground)) mountings.add(name);
        if (mountings.has(name)) contact.setEnabled(false);
    });
    world.on("remove-joint", (joint) => joints.delete(objectOf(joint)?.id));

    /** @param {RevoluteJoint | PrismaticJoint} joint */
    function drive(joint) {
        const object = objectOf(joint), speed = object["motor-speed"], isHinge = joint instanceof RevoluteJoint;
        const position = isHinge ? joint.getJointAngle() : joint.getJointTranslation();
        const isAtTop = position >= joint.getUpperLimit();
        if (object.shuttle && (isAtTop || position <= joint.getLowerLimit())) {
            reversed[isAtTop === (speed > 0) ? "add" : "delete"](joint);
        }
        const isKeyed = [object.key, object["reverse-key"]].some((key) => key && key !== "none");
        const sign = isKeyed ? Number(keys.has(object.key)) - Number(keys.has(object["reverse-key"])) : 1;
        joint.setMotorSpeed(sign ? sign * speed * (reversed.has(joint) ? -1 : 1) : object["idle-speed"]);
    }

    /** Takes out, or sends back, the bodies whose centres are in a sensor. @param {Body} sensor */
    function removeFrom(sensor) {
        const inside = [];
        for (let edge = sensor.getContactList(); edge; edge = edge.next) {
            if (edge.other && sensor.getFixtureList()?.testPoint(edge.other.getWorldCenter())) inside.push(edge.other);
        }
        for (const body of new Set(inside)) {
            if (objectOf(body).respawn) start(body, objectOf(body));
            else if (world.destroyBody(body)) bodies.delete(objectOf(body).id);
        }
    }

    const removers = among(["sensor"]).filter(({ action }) => action === "remove").map(({ id }) => find(id));
    /** @param {number} seconds */
    function step(seconds) {
        for (const joint of joints.values()) {
            if (joint instanceof RevoluteJoint || joint instanceof PrismaticJoint) drive(joint);
        }
        world.step(seconds);
        isFirstStep = false;
        for (const [id, joint] of joints) {
            if (joint.getReactionForce(1 / seconds).length() > objectOf(joint)["break-force"]) {
                world.destroyJoint(joint);
                joints.delete(id);
            }
        }
        removers.forEach(removeFrom);
    }
    return { world, bodies, joints, keys, step, leftOut };
}
