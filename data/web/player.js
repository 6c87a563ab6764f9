// Keeps time and draws frames. It asks for none while nothing changes.

import { paintDebug } from "./debug.js";
import { Hand } from "./hand.js";

/** @import { Engine } from "./engine.js" */
/** @import { Painter } from "./painter.js" */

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
    #lag = 0;
    #awaitsFrame = false;
    /** @type {number | null} */
    #lastFrameTime = null;

    /** @param {Engine} engine @param {Painter} painter */
    constructor(engine, painter) {
        this.engine = engine;
        this.painter = painter;
        this.hand = new Hand(engine, painter.scene);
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
        this.hand.drop();
        this.engine.reset();
        this.setPlaying(false);
    }

    /** Pauses at exactly this time, starting over if it lies in the past. @param {number} time */
    runTo(time) {
        if (time < this.engine.time) this.reset();
        this.engine.advance(time, Infinity);
        this.setPlaying(false);
    }

    redraw() {
        if (this.#awaitsFrame) return;
        this.#awaitsFrame = true;
        requestAnimationFrame((now) => {
            this.#awaitsFrame = false;
            if (this.isPlaying) this.#advance(now);
            this.#paint();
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

    #paint() {
        const frame = this.engine.readFrame();
        this.painter.paint(frame);
        const held = this.hand.body;
        const position = held && frame.getBody(held);
        if (held && position) this.painter.paintHold(held, position, this.hand.target);
        if (this.showsDebug) paintDebug(this.painter, this.engine);
    }
}
