// The page's C code, compiled to WebAssembly: the scene, its simulation and its drawing.

import { loadPictures, makeCanvasImports } from "./canvas.js";
import { Events } from "./events.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * As the JSON export writes it.
 * @typedef {object} SceneFile
 * @property {string} [description]
 * @property {Record<string, number>} world
 * @property {Record<string, unknown>[]} objects
 */

/** Values of `CaromStatus`. */
const STATUS = { ok: 0, unfinished: 1, staleId: 3, noMemory: 5 };
/** About a millisecond of work between looks at the clock. */
const BUDGET = 1000;
/** The C library links to WASI's files, which the page never uses. */
const NO_FILES = new Proxy({}, { get: (_, name) => () => { throw new Error(`The page has no ${String(name)}.`); } });

/** As a scene file spells it; a list of points becomes "1,2 3,4". @param {unknown} value @returns {string} */
function formatValue(value) {
    if (Array.isArray(value)) return value.map(formatValue).join(Array.isArray(value[0]) ? " " : ",");
    return Object.is(value, -0) ? "-0" : String(value);
}

export class Engine {
    /** The functions that the C files EXPORT. @type {Record<string, (...values: number[]) => number>} */
    wasm = {};
    events = new Events();
    /** The canvases, in the order of `WebLayer`. @type {HTMLCanvasElement[]} */
    layers = [];
    #memory = new WebAssembly.Memory({ initial: 0 });
    #encoder = new TextEncoder();
    #decoder = new TextDecoder();

    /** @param {string} base64 @param {HTMLCanvasElement[]} layers */
    static async load(base64, layers) {
        await loadPictures();
        const engine = new Engine();
        engine.layers = layers;
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const { instance } = await WebAssembly.instantiate(bytes, {
            canvas: makeCanvasImports(layers, (address) => engine.readText(address)),
            events: { report: (/** @type {number[]} */ ...values) => engine.#report(values) },
            wasi_snapshot_preview1: NO_FILES,
        });
        engine.wasm = /** @type {Engine["wasm"]} */ (instance.exports);
        engine.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        return engine;
    }

    /** @param {number[]} values As events.c gives them. */
    #report([type, time, a, b, x, y, impulse]) {
        this.events.add({ type: this.readText(type), time, a: this.readText(a), b: this.readText(b), x, y, impulse });
    }

    /** @param {number} address */
    readText(address) {
        const bytes = new Uint8Array(this.#memory.buffer, address >>> 0);
        return this.#decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /** Returns their addresses, which are valid until the next call. @param {string[]} texts */
    writeTexts(...texts) {
        // A UTF-16 unit takes at most three bytes.
        const sizes = texts.map((text) => 3 * text.length + 1);
        let next = this.wasm.reserve(sizes.reduce((sum, size) => sum + size)) >>> 0;
        if (next === 0) this.check(STATUS.noMemory);
        return texts.map((text, i) => {
            this.#encoder.encodeInto(`${text}\0`, new Uint8Array(this.#memory.buffer, next, sizes[i]));
            next += sizes[i];
            return next - sizes[i];
        });
    }

    /** Throws unless it is a success. @param {number} status */
    check(status) {
        if (status !== STATUS.ok) throw new Error(this.readText(this.wasm.describe_status(status)));
    }

    /** @param {Record<string, unknown>} values */
    #setValues(values) {
        for (const [key, value] of Object.entries(values)) {
            this.wasm.set_value(...this.writeTexts(key, formatValue(value)));
        }
    }

    /** @param {SceneFile} scene */
    loadScene(scene) {
        this.wasm.begin_scene();
        this.#setValues(scene.world);
        for (const { kind, ...values } of scene.objects) {
            this.wasm.begin_object(...this.writeTexts(String(kind)));
            this.#setValues(values);
            this.wasm.end_object();
        }
        const error = this.wasm.end_scene();
        if (error !== 0) throw new Error(this.readText(error));
        this.reset();
    }

    reset() {
        this.check(this.wasm.reset());
    }

    /** @param {string} key */
    getSetting(key) {
        return this.wasm.get_setting(...this.writeTexts(key));
    }

    /** Acts at once, and outlasts a reset. @param {string} key @param {number} value */
    setSetting(key, value) {
        const refusal = this.wasm.set_setting(...this.writeTexts(key), value);
        if (refusal !== 0) throw new Error(this.readText(refusal));
    }

    /** Predicts the shot that is being aimed, as far as the time allows. @param {number} milliseconds */
    forecast(milliseconds) {
        const deadline = performance.now() + milliseconds;
        if (!this.wasm.begin_forecast()) return;
        while (this.wasm.advance_forecast(BUDGET) && performance.now() < deadline);
        this.wasm.end_forecast();
    }

    /**
     * Returns whether it got there within the time allowed.
     * @param {number} until Simulated seconds.
     * @param {number} milliseconds
     */
    advance(until, milliseconds) {
        const deadline = performance.now() + milliseconds;
        this.wasm.want_events(Number(this.events.needsEngine));
        for (;;) {
            const status = this.wasm.advance(until, BUDGET);
            if (status !== STATUS.unfinished) {
                this.check(status);
                return true;
            }
            if (performance.now() > deadline) return false;
        }
    }

    /** Null if there is no such body now. @param {string} id */
    getBody(id) {
        const address = this.wasm.get_body(...this.writeTexts(String(id))) >>> 0;
        if (address === 0) return null;
        const [x, y, vx, vy, angle, asleep] = new Float64Array(this.#memory.buffer, address, 6);
        return { x, y, vx, vy, angle, asleep: asleep !== 0 };
    }

    /** False if there is no such body now. @param {string} id @param {number} vx @param {number} vy */
    setVelocity(id, vx, vy) {
        const status = this.wasm.set_velocity(...this.writeTexts(String(id)), vx, vy);
        if (status !== STATUS.staleId) this.check(status);
        return status === STATUS.ok;
    }

    get score() {
        return this.wasm.get_score();
    }

    get time() {
        return this.wasm.get_time();
    }

    get bodies() {
        return this.wasm.count_bodies();
    }

    get impacts() {
        return this.wasm.count_impacts();
    }

    /** As `carom-cli run` prints it. */
    get hash() {
        return BigInt.asUintN(64, BigInt(this.wasm.get_hash())).toString(16).padStart(16, "0");
    }
}
