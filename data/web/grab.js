// Holds one body, and throws it with the pointer's recent velocity. Positions are CSS pixels.

/** @import { Player, Tool } from "./player.js" */
/** @import { Point } from "./engine.js" */

/** Movement older than this has no part in a throw, so a pause drops the body. */
const THROW_MILLISECONDS = 100;
/** A finger may be the start of a pinch, so it grabs only once it has moved this far or rested this long. */
const TOUCH_SLOP_PIXELS = 10;
const LONG_PRESS_MILLISECONDS = 300;
export const KEY_STEP_PIXELS = 24;

/** @implements {Tool} */
export class Grab {
    hint = "Drag a body to throw it";
    keyHelp = "Enter takes the body nearest the middle, Enter or Escape drops it, arrows move it or the view.";
    #longPress = 0;
    /** Where the pointer was last. */
    #pointer = { x: 0, y: 0 };
    /** @type {(Point & {time: number})[]} */
    #samples = [];
    #wasPlaying = false;
    #isUnaimed = false;
    #player;
    #wasm;

    /** @param {Player} player */
    constructor(player) {
        this.#player = player;
        this.#wasm = player.engine.wasm;
    }

    /** False again once a pocket has taken the body. */
    get isActive() {
        return this.#wasm.get_picked_body() !== 0;
    }

    /** @param {Point} point @param {number} reach */
    hover({ x, y }, reach) {
        return this.#wasm.find_body(x, y, reach) === 0 ? "" : "grab";
    }

    /** @param {Point} point @param {number} reach @param {PointerEvent} event */
    press(point, reach, { pointerType, timeStamp }) {
        if (!this.pick(point, reach, timeStamp)) return false;
        const takeHold = () => this.pull(point, timeStamp);
        if (pointerType === "touch") this.#longPress = setTimeout(takeHold, LONG_PRESS_MILLISECONDS);
        else takeHold();
        return true;
    }

    /** @param {Point} point @param {number} time */
    drag(point, time) {
        const distance = Math.hypot(point.x - this.#pointer.x, point.y - this.#pointer.y);
        if (this.isPulling || distance >= TOUCH_SLOP_PIXELS) this.pull(point, time);
    }

    /** @param {KeyboardEvent} event @param {Point | undefined} arrow @param {Point} middle */
    useKey({ key, timeStamp }, arrow, middle) {
        const { x, y } = this.#pointer;
        if (!this.isActive) {
            if (key === "Enter" && this.pick(middle, Infinity, timeStamp)) this.pull(middle, timeStamp);
            return key === "Enter";
        }
        if (arrow) this.pull({ x: x + arrow.x * KEY_STEP_PIXELS, y: y + arrow.y * KEY_STEP_PIXELS }, timeStamp);
        else if (key === "Enter") this.release(timeStamp);
        else if (key === "Escape") this.drop();
        else return false;
        return true;
    }

    /**
     * Chooses the nearest body within reach. Nothing changes until `pull` is called.
     * @param {Point} point @param {number} reach @param {number} time In milliseconds.
     */
    pick({ x, y }, reach, time) {
        this.#wasm.pick_body(this.#wasm.find_body(x, y, reach), x, y);
        this.#isUnaimed = reach === Infinity;
        this.#pointer = { x, y };
        this.#samples = [{ x, y, time }];
        this.#wasPlaying = this.#player.isPlaying;
        return this.isActive;
    }

    /** The first call takes hold of the body and starts the scene. @param {Point} point @param {number} time */
    pull({ x, y }, time) {
        clearTimeout(this.#longPress);
        if (!this.isActive) return;
        if (!this.isPulling) this.#player.setPlaying(true);
        this.#samples = [...this.#getRecentSamples(time), { x, y, time }];
        this.#player.engine.check(this.#wasm.pull_body(x - this.#pointer.x, y - this.#pointer.y));
        this.#pointer = { x, y };
    }

    /** Only the keyboard takes a body from any distance. */
    get holdsArrows() {
        return this.isActive && this.#isUnaimed;
    }

    get isPulling() {
        return this.#wasm.is_pulling() !== 0;
    }

    /** @param {number} time */
    #getRecentSamples(time) {
        return this.#samples.filter((sample) => time - sample.time <= THROW_MILLISECONDS);
    }

    /** @param {number} time */
    release(time) {
        clearTimeout(this.#longPress);
        const recent = this.#getRecentSamples(time);
        const [first, last] = [recent[0], recent[recent.length - 1]];
        const seconds = first ? (time - first.time) / 1000 * this.#player.speed : 0;
        const velocity = seconds > 0 ? [(last.x - first.x) / seconds, (last.y - first.y) / seconds] : [0, 0];
        this.#player.engine.check(this.#wasm.throw_body(...velocity));
        this.#player.redraw();
    }

    drop() {
        this.release(Infinity);
    }

    /** For a press that was not meant as a grab: the body gets its velocity back, and a paused scene pauses again. */
    cancel() {
        clearTimeout(this.#longPress);
        if (this.isPulling) this.#player.setPlaying(this.#wasPlaying);
        this.#player.engine.check(this.#wasm.cancel_grab());
    }
}
