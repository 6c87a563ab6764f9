// Keeps time and draws frames, but none while nothing changes.

import { Grab } from "./grab.js";

/** @import { Engine, Point } from "./engine.js" */

/** Simulating longer than this in one frame would make the page feel stuck, so it plays slower. */
const WORK_MILLISECONDS = 12;
/** A longer gap means that the tab was hidden, not that time should leap. */
const LONGEST_FRAME_SECONDS = 0.1;
/** The weight of one frame in the running share of frames that fell behind. */
const LAG_SMOOTHING = 0.05;

export class Player {
    isPlaying = false;
    showsDebug = false;
    speed = 1;
    /** Called after each frame. */
    onFrame = () => {};
    /** Called when the world has been built anew. */
    onReset = () => {};
    #lag = 0;
    #awaitsFrame = false;
    /** @type {number | null} */
    #lastFrameTime = null;

    /** @param {Engine} engine */
    constructor(engine) {
        this.engine = engine;
        this.grab = new Grab(this);
    }

    get isTooHeavy() {
        return this.isPlaying && this.#lag > 0.5;
    }

    /** @param {boolean} isPlaying */
    setPlaying(isPlaying) {
        if (isPlaying !== this.isPlaying) this.#lastFrameTime = null;
        this.isPlaying = isPlaying;
        this.redraw();
    }

    reset() {
        this.engine.reset();
        this.onReset();
        this.setPlaying(false);
    }

    /** Pauses at exactly this time, starting over if it lies in the past. @param {number} time */
    runTo(time) {
        if (time < this.engine.time) this.reset();
        this.engine.advance(time, Infinity);
        this.setPlaying(false);
    }

    /** In CSS pixels. @param {number} width @param {number} height */
    resizeView(width, height) {
        this.engine.wasm.resize_view(width, height);
        this.redraw();
    }

    fitView() {
        this.engine.wasm.fit_view();
        this.redraw();
    }

    /**
     * Zooms by `factor`, and brings what lay at the pixel `from` to the pixel `to`.
     * @param {Point} from @param {Point} to @param {number} factor
     */
    moveView(from, to, factor) {
        this.engine.wasm.move_view(from.x, from.y, to.x, to.y, factor);
        this.redraw();
    }

    redraw() {
        if (this.#awaitsFrame) return;
        this.#awaitsFrame = true;
        requestAnimationFrame((now) => {
            this.#awaitsFrame = false;
            if (this.isPlaying) this.#advance(now);
            this.engine.check(this.engine.wasm.draw(devicePixelRatio, Number(this.showsDebug)));
            this.onFrame();
        });
    }

    /** @param {number} now */
    #advance(now) {
        const seconds = Math.min((now - (this.#lastFrameTime ?? now)) / 1000, LONGEST_FRAME_SECONDS);
        const keptUp = this.engine.advance(this.engine.time + seconds * this.speed, WORK_MILLISECONDS);
        this.#lag += (Number(!keptUp) - this.#lag) * LAG_SMOOTHING;
        this.#lastFrameTime = now;
        this.redraw();
    }
}
