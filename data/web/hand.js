// Holds one body, and throws it with the pointer's recent velocity.

import { getHalfSize } from "./scene.js";

/** @import { Engine } from "./engine.js" */
/** @import { Point, Scene, SceneObject } from "./scene.js" */

/** Movement older than this has no part in a throw, so a pause drops the body. */
const THROW_MILLISECONDS = 100;

export class Hand {
    /** @type {SceneObject | null} */
    body = null;
    target = { x: 0, y: 0 };
    #offset = { x: 0, y: 0 };
    /** @type {(Point & {time: number})[]} */
    #trail = [];
    #engine;
    #scene;

    /** @param {Engine} engine @param {Scene} scene */
    constructor(engine, scene) {
        this.#engine = engine;
        this.#scene = scene;
    }

    /** The body nearest to a point, if its edge is within reach. @param {Point} point @param {number} reach */
    find(point, reach) {
        const frame = this.#engine.readFrame();
        let nearest = null;
        for (const body of this.#scene.bodies) {
            const state = frame.getBody(body);
            if (!state) continue;
            const half = getHalfSize(body);
            const [across, up] = [Math.abs(point.x - state.x), Math.abs(point.y - state.y)];
            const distance = body.r > 0 ? Math.hypot(across, up) - body.r : Math.max(across - half.x, up - half.y);
            if (distance <= (nearest?.distance ?? reach)) nearest = { body, position: state, distance };
        }
        return nearest;
    }

    /** @param {{body: SceneObject, position: Point}} found @param {Point} point @param {number} time */
    take({ body, position }, point, time) {
        this.body = body;
        this.#offset = { x: position.x - point.x, y: position.y - point.y };
        this.#trail = [];
        this.move(point, time);
    }

    /** @param {Point} point @param {number} time In milliseconds. */
    move({ x, y }, time) {
        if (!this.body) return;
        this.#trail = [...this.#trail.filter((old) => time - old.time <= THROW_MILLISECONDS), { x, y, time }];
        this.target = { x: x + this.#offset.x, y: y + this.#offset.y };
        this.#engine.grab(this.body, this.target);
    }

    /** @param {number} time @param {number} speed Simulated seconds to a real one. */
    release(time, speed) {
        if (!this.body) return;
        const recent = this.#trail.filter((old) => time - old.time <= THROW_MILLISECONDS);
        const [first, last] = [recent[0], recent[recent.length - 1]];
        const seconds = first ? (time - first.time) / 1000 * speed : 0;
        this.#engine.release(this.body, seconds > 0
            ? { x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds }
            : { x: 0, y: 0 });
        this.body = null;
    }

    drop() {
        this.release(Infinity, 1);
    }
}
