// Keeps time and draws frames, but none while nothing changes.

import { Cue } from "./cue.js";
import { Grab } from "./grab.js";
import { Launcher } from "./launcher.js";

/** @import { Engine, Point } from "./engine.js" */

/**
 * What the pointer and keys do on the canvas. Points are CSS pixels, and times milliseconds.
 * @typedef {object} Tool
 * @property {string} hint
 * @property {string} keyHelp
 * @property {boolean} holdsArrows Whether it needs the arrow keys now, even if the scene has a use for them.
 * @property {(point: Point, reach: number) => string} hover Returns the cursor.
 * @property {(point: Point, reach: number, event: PointerEvent) => boolean} press False leaves the drag to the view.
 * @property {(point: Point, time: number) => void} drag
 * @property {(time: number) => void} release
 * @property {() => void} cancel The press was not meant for it.
 * @property {() => void} drop Ends what the keys began.
 * @property {(event: KeyboardEvent, arrow: Point | undefined, middle: Point) => boolean} useKey
 */

/** Simulating longer than this in one frame would make the page feel stuck, so it plays slower. */
const WORK_MILLISECONDS = 12;
const FORECAST_MILLISECONDS = 6;
/** A longer gap means that the tab was hidden, not that time should leap. */
const LONGEST_FRAME_SECONDS = 0.1;
/** The weight of one frame in the running share of frames that fell behind. */
const LAG_SMOOTHING = 0.05;

export class Player {
    isPlaying = false;
    showsDebug = false;
    showsForces = false;
    speed = 1;
    /** Called after each frame. @type {(() => void)[]} */
    frameHooks = [];
    /** Called when the world has been built anew. @type {(() => void)[]} */
    restartHooks = [];
    /** Called when a value of the scene may differ. @type {(() => void)[]} */
    valueHooks = [];
    /** @type {Record<string, Tool>} */
    #tools;
    #score = 0;
    #lag = 0;
    #awaitsFrame = false;
    /** @type {number | null} */
    #lastFrameTime = null;

    /** @param {Engine} engine */
    constructor(engine) {
        this.engine = engine;
        this.grab = new Grab(this);
        this.#tools = { grab: this.grab, cue: new Cue(this), launcher: new Launcher(this) };
        /** @type {Tool} */
        this.tool = this.grab;
        const { wasm } = engine;
        /** The name of the one that suits the scene. */
        this.firstTool = wasm.prepare_cue() ? "cue" : "grab";
        if (wasm.has_launcher() && !wasm.is_played_by_keys()) this.firstTool = "launcher";
    }

    /** @param {string} name */
    chooseTool(name) {
        this.tool.drop();
        this.tool = this.#tools[name];
        this.engine.wasm.show_launcher_path(Number(this.tool instanceof Launcher));
        this.redraw();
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

    #noteRestart() {
        this.#score = 0;
        for (const hook of this.restartHooks) hook();
        this.engine.events.add({ type: "reset", time: 0 });
    }

    /** After a value was set. @param {boolean} hasRestarted Whether that began the run again. */
    noteValues(hasRestarted) {
        if (hasRestarted) this.#noteRestart();
        for (const hook of this.valueHooks) hook();
        this.redraw();
        this.#tellListeners();
    }

    #tellListeners() {
        const { events, score, time } = this.engine;
        if (score !== this.#score) events.add({ type: "score", time, score });
        this.#score = score;
        events.deliver();
    }

    reset() {
        this.engine.reset();
        this.#noteRestart();
        this.setPlaying(false);
        this.#tellListeners();
    }

    /** Pauses at exactly this time, starting over if it lies in the past. @param {number} time */
    runTo(time) {
        if (time < this.engine.time) this.reset();
        this.engine.advance(time, Infinity);
        this.setPlaying(false);
        this.#tellListeners();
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
            this.engine.forecast(FORECAST_MILLISECONDS);
            this.engine.wasm.draw(devicePixelRatio, Number(this.showsDebug), Number(this.showsForces));
            for (const hook of this.frameHooks) hook();
        });
    }

    /** @param {number} now */
    #advance(now) {
        const seconds = Math.min((now - (this.#lastFrameTime ?? now)) / 1000, LONGEST_FRAME_SECONDS);
        const keptUp = this.engine.advance(this.engine.time + seconds * this.speed, WORK_MILLISECONDS);
        this.#lag += (Number(!keptUp) - this.#lag) * LAG_SMOOTHING;
        this.#lastFrameTime = now;
        this.redraw();
        this.#tellListeners();
    }
}
