// The cue: pull back from a ball and let go, or aim with the keys.

/** @import { Player, Tool } from "./player.js" */
/** @import { Point } from "./engine.js" */

const TURN_DEGREES = 2;
const POWER_STEP = 0.05;
const FINE_STEP = 0.1;

/** @implements {Tool} */
export class Cue {
    hint = "Pull back from a ball, and let go";
    keyHelp = "Enter takes aim and shoots, left and right turn the cue, up and down set the power, "
        + "Page Down takes another ball.";
    #start = { x: 0, y: 0 };
    #player;
    #wasm;

    /** @param {Player} player */
    constructor(player) {
        this.#player = player;
        this.#wasm = player.engine.wasm;
    }

    get holdsArrows() {
        return this.#wasm.is_aiming() !== 0;
    }

    /** @param {Point} point @param {number} reach */
    hover({ x, y }, reach) {
        return this.#wasm.find_body(x, y, reach) === 0 ? "" : "crosshair";
    }

    /**
     * A press in the open takes the last ball, as one at the edge of the screen leaves no room to pull.
     * @param {Point} point @param {number} reach
     */
    press({ x, y }, reach) {
        this.#start = { x, y };
        if (!this.#wasm.begin_aim(this.#wasm.find_body(x, y, reach))) return false;
        this.drag(this.#start);
        return true;
    }

    /** @param {Point} point */
    drag({ x, y }) {
        this.#wasm.pull_cue(x - this.#start.x, y - this.#start.y);
    }

    release() {
        if (this.#wasm.shoot_cue()) this.#player.setPlaying(true);
    }

    cancel() {
        this.#wasm.cancel_aim();
    }

    drop() {
        this.cancel();
    }

    /** @param {KeyboardEvent} event @param {Point | undefined} arrow @param {Point} middle */
    useKey({ key, shiftKey }, arrow, middle) {
        const share = shiftKey ? FINE_STEP : 1;
        if (!this.holdsArrows) {
            return key === "Enter" && Boolean(this.#wasm.begin_aim(0)
                || this.#wasm.begin_aim(this.#wasm.find_body(middle.x, middle.y, Infinity)));
        }
        if (arrow) this.#wasm.adjust_cue(-arrow.x * TURN_DEGREES * share, -arrow.y * POWER_STEP * share);
        else if (key === "PageDown" || key === "PageUp") this.#wasm.step_cue_ball(Number(key === "PageDown"));
        else if (key === "Enter") this.release();
        else if (key === "Escape") this.cancel();
        else return false;
        return true;
    }
}
