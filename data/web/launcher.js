// The scene's launchers, which aim at the pointer and fire when it lets go.

/** @import { Player, Tool } from "./player.js" */
/** @import { Point } from "./engine.js" */

/** Of one step of an arrow key, with Shift. */
const FINE_TURN = 0.1;

/** @implements {Tool} */
export class Launcher {
    hint = "Aim, and click or let go to fire";
    keyHelp = "Arrows aim, Enter fires, Page Down takes another launcher.";
    holdsArrows = false;
    #player;
    #wasm;

    /** @param {Player} player */
    constructor(player) {
        this.#player = player;
        this.#wasm = player.engine.wasm;
    }

    /** @param {Point} point @param {boolean} isHeld */
    #aim({ x, y }, isHeld) {
        this.#player.engine.check(this.#wasm.aim_launcher(x, y, Number(isHeld)));
        this.#player.redraw();
    }

    /** @param {Point} point */
    hover(point) {
        this.#aim(point, false);
        return "crosshair";
    }

    /** @param {Point} point */
    press(point) {
        this.#aim(point, false);
        return true;
    }

    /** @param {Point} point */
    drag(point) {
        this.#aim(point, true);
    }

    release() {
        if (this.#wasm.fire_launcher()) this.#player.setPlaying(true);
    }

    // An aim that is not fired needs no undoing.
    cancel() {}

    drop() {}

    /** @param {KeyboardEvent} event @param {Point | undefined} arrow */
    useKey({ key, shiftKey, repeat }, arrow) {
        const share = shiftKey ? FINE_TURN : 1;
        if (arrow) this.#player.engine.check(this.#wasm.turn_launcher(arrow.x * share, arrow.y * share));
        else if (key === "PageDown" || key === "PageUp") this.#wasm.step_launcher(Number(key === "PageDown"));
        else if (key !== "Enter") return false;
        else if (!repeat) this.release();
        return true;
    }
}
