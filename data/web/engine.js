// The physics engine, which glue.c exposes from WebAssembly.

import { DEFAULT_SETTINGS, readEmbeddedText } from "./scene.js";

/** @import { Point, Scene, SceneObject, Settings } from "./scene.js" */
/** @typedef {Record<string, (...values: number[]) => number>} Glue */

// These mirror carom.h and glue.c.
const KINDS = ["circle", "box", "fixed-circle", "polyline", "polygon", "sensor"];
const STATUS = { ok: 0, unfinished: 1, staleId: 3, noMemory: 5 };
const FROM_WORLD = -1;
const MASS_FROM_AREA = 0;
export const MAX_MAGNITUDE = 1e9;
const STATE_SIZE = 6;
const PRESENCE = { gone: 0, asleep: 2 };
export const CONTACT_SIZE = 4;

/** About a millisecond of work between looks at the clock. */
const BUDGET = 1000;

/** Every object at one moment. Valid until the engine is next called. */
export class Frame {
    #states;

    /** @param {Float64Array} states */
    constructor(states) {
        this.#states = states;
    }

    /** Null once a sensor has removed it. @param {SceneObject} body */
    getBody(body) {
        const states = this.#states;
        const at = body.index * STATE_SIZE;
        const presence = states[at + 5];
        return presence === PRESENCE.gone ? null : {
            x: states[at], y: states[at + 1], vx: states[at + 2], vy: states[at + 3],
            angle: states[at + 4], asleep: presence === PRESENCE.asleep,
        };
    }

    /** @param {SceneObject} sensor */
    getSensor(sensor) {
        const at = sensor.index * STATE_SIZE;
        return { entered: this.#states[at], inside: this.#states[at + 1] };
    }
}

/** @param {Point} point */
function toLegalPair({ x, y }) {
    return [x, y].map((value) => Math.max(-MAX_MAGNITUDE / 2, Math.min(MAX_MAGNITUDE / 2, value)));
}

export class Engine {
    #glue;
    #memory;
    #scene;

    /** @param {Scene} scene */
    static async load(scene) {
        const bytes = Uint8Array.from(atob(readEmbeddedText("carom-engine")), (byte) => byte.charCodeAt(0));
        return new Engine((await WebAssembly.instantiate(bytes)).instance.exports, scene);
    }

    /** @param {WebAssembly.Exports} exports @param {Scene} scene */
    constructor(exports, scene) {
        this.#glue = /** @type {Glue} */ (exports);
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.#scene = scene;
        this.configure(scene.settings);
        this.reset();
    }

    /** @param {number} status */
    #check(status) {
        if (status === STATUS.ok) return;
        const text = new Uint8Array(this.#memory.buffer, this.#glue.describe(status) >>> 0);
        throw new Error(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
    }

    /** @param {number} address @param {number} count */
    #view(address, count) {
        if (address === 0) this.#check(STATUS.noMemory);
        return new Float64Array(this.#memory.buffer, address >>> 0, count);
    }

    /** Acts at once, and outlasts a reset. @param {Settings} settings */
    configure(settings) {
        this.#check(this.#glue.configure(...Object.keys(DEFAULT_SETTINGS).map((key) => settings[key])));
    }

    reset() {
        this.#check(this.#glue.begin(this.#scene.objects.length));
        for (const object of this.#scene.objects) {
            const coordinates = object.points.flat();
            this.#view(this.#glue.reserve(coordinates.length), coordinates.length).set(coordinates);
            this.#check(this.#glue.add(
                KINDS.indexOf(object.kind), object.x, object.y, object.vx, object.vy, object.angle, object.spin,
                object.r, object.width, object.height, object.mass ?? MASS_FROM_AREA,
                object.restitution ?? FROM_WORLD, object.friction ?? FROM_WORLD,
                Number(object.action === "remove"), Number(object.respawn), object.points.length));
        }
    }

    /**
     * Returns whether it got there within the time allowed.
     * @param {number} until Simulated seconds.
     * @param {number} milliseconds
     */
    advance(until, milliseconds) {
        const deadline = performance.now() + milliseconds;
        for (;;) {
            const status = this.#glue.advance(until, BUDGET);
            if (status !== STATUS.unfinished) {
                this.#check(status);
                return true;
            }
            if (performance.now() > deadline) return false;
        }
    }

    readFrame() {
        return new Frame(this.#view(this.#glue.read_states(), this.#scene.objects.length * STATE_SIZE));
    }

    /** Each one's point and normal. Valid until the engine is next called. */
    readContacts() {
        const count = this.#glue.count_contacts();
        return this.#view(this.#glue.read_contacts(count), count * CONTACT_SIZE);
    }

    /** A pocket may take the body out of the hand, which is no error. @param {number} status */
    #checkHeld(status) {
        if (status !== STATUS.staleId) this.#check(status);
    }

    /** @param {SceneObject} body @param {Point} target */
    grab(body, target) {
        this.#checkHeld(this.#glue.grab(body.index, ...toLegalPair(target)));
    }

    /** @param {SceneObject} body @param {Point} velocity */
    release(body, velocity) {
        this.#checkHeld(this.#glue.release(body.index, ...toLegalPair(velocity)));
    }

    get time() {
        return this.#glue.time();
    }

    get bodies() {
        return this.#glue.bodies();
    }

    get impacts() {
        return this.#glue.impacts();
    }

    /** As `carom-cli run` prints it. */
    get hash() {
        return BigInt.asUintN(64, BigInt(this.#glue.hash())).toString(16).padStart(16, "0");
    }
}
