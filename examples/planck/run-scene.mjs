// Loads Carom's JSON export into planck.js, runs it and prints where the bodies end up.
// Usage: node run-scene.mjs SCENE.json SECONDS
import { readFileSync } from "node:fs";
import { Box, Chain, Circle, World } from "planck";

/** @typedef {{kind: string, id: string, points: number[][], [key: string]: any}} SceneObject */

const RING_SIDES = 128;
const KINDS = ["circle", "box", "fixed-circle", "polyline", "polygon"];
const STEPS_PER_SECOND = 240;

/** @param {SceneObject} object */
function makeShape(object) {
    if (object.kind === "circle") return new Circle(object.r);
    if (object.kind === "box") return new Box(object.width / 2, object.height / 2);
    // A fixed circle also blocks from inside, which a planck circle does not.
    const points = object.points ?? Array.from({ length: RING_SIDES }, (_, i) => {
        const angle = 2 * Math.PI * i / RING_SIDES;
        return [object.r * Math.cos(angle), object.r * Math.sin(angle)];
    });
    return new Chain(points.map(([x, y]) => ({ x, y })), object.kind !== "polyline");
}

/**
 * @param {World} world
 * @param {Record<string, number>} settings
 * @param {SceneObject} object
 */
function addObject(world, settings, object) {
    const mass = object["resolved-mass"];
    const body = world.createBody({
        type: mass ? "dynamic" : "static",
        position: { x: object.x ?? 0, y: object.y ?? 0 },
        linearVelocity: { x: object.vx ?? 0, y: object.vy ?? 0 },
        angle: object.angle ?? 0,
        angularVelocity: object.spin ?? 0,
        linearDamping: settings["air-drag"],
        fixedRotation: object.kind === "box" && !object.rotates,
    });
    body.createFixture(makeShape(object), {
        density: mass ? mass / (object.r ? Math.PI * object.r ** 2 : object.width * object.height) : 0,
        restitution: object.restitution ?? settings[mass ? "restitution" : "wall-restitution"],
        friction: object.friction ?? settings.friction,
    });
    return body;
}

const [path, seconds] = process.argv.slice(2);
/** @type {{world: Record<string, number>, objects: SceneObject[]}} */
const scene = JSON.parse(readFileSync(path, "utf8"));
const world = new World({ x: scene.world["gravity-x"], y: scene.world["gravity-y"] });
for (const object of scene.objects) {
    if (!KINDS.includes(object.kind)) console.warn(`left out: the ${object.kind} "${object.id}"`);
    if (object["surface-speed"]) console.warn(`left out: the surface-speed of "${object.id}"`);
}
const bodies = scene.objects
    .filter((object) => KINDS.includes(object.kind))
    .map((object) => ({ id: object.id, body: addObject(world, scene.world, object) }));
for (let step = 0; step < Number(seconds) * STEPS_PER_SECOND; step++) world.step(1 / STEPS_PER_SECOND);
for (const { id, body } of bodies.filter((entry) => entry.body.isDynamic())) {
    console.log(JSON.stringify({ id, ...body.getPosition() }));
}
