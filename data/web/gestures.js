// The canvas's input: drag a body to throw it, drag the background to pan, pinch or scroll to zoom.

/** @import { Point } from "./engine.js" */
/** @import { Player } from "./player.js" */

/** How far, in CSS pixels, a press may miss a body. */
const REACH = { mouse: 4, finger: 20 };
/** A finger may be the start of a pinch, so it grabs only once it has moved this far or rested this long. */
const TOUCH_SLOP_PIXELS = 10;
const LONG_PRESS_MILLISECONDS = 300;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 30;
const KEY_STEP_PIXELS = 24;
const KEY_ZOOM = 1.25;
/** @type {Record<string, Point | undefined>} */
const ARROWS = {
    ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 },
};

/** @param {MouseEvent} event */
function getPixel(event) {
    return { x: event.offsetX, y: event.offsetY };
}

/** @param {PointerEvent} event */
function getReach(event) {
    return event.pointerType === "mouse" ? REACH.mouse : REACH.finger;
}

/** @param {Point} a @param {Point} b */
function getDistance(a, b) {
    return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The middle of one or two pointers, and how far apart they are. @param {Map<number, Point>} pointers */
function measurePinch(pointers) {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.max(getDistance(a, b), 1) };
}

/** @param {HTMLCanvasElement} canvas @param {Player} player */
export function listenToPointers(canvas, player) {
    const { grab } = player;
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    /** Stays true when a pocket takes the body, so that the rest of that drag does not pan. */
    let dragsBody = false;
    let longPress = 0;

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button > 1) return;
        canvas.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, getPixel(event));
        clearTimeout(longPress);
        if (pointers.size > 1) grab.cancel();
        else grab.drop();
        dragsBody = pointers.size === 1 && event.button === 0
            && grab.pick(getPixel(event), getReach(event), event.timeStamp);
        if (!dragsBody) return;
        const takeHold = () => grab.pull(grab.pointer, event.timeStamp);
        if (event.pointerType === "touch") longPress = setTimeout(takeHold, LONG_PRESS_MILLISECONDS);
        else takeHold();
        canvas.style.cursor = "grabbing";
    });
    canvas.addEventListener("pointermove", (event) => {
        const pixel = getPixel(event);
        if (!pointers.has(event.pointerId)) {
            canvas.style.cursor = grab.canPick(pixel, getReach(event)) ? "grab" : "";
            return;
        }
        const before = measurePinch(pointers);
        const after = measurePinch(pointers.set(event.pointerId, pixel));
        if (!dragsBody) {
            player.moveView(before, after, after.spread / before.spread);
        } else if (grab.isPulling || getDistance(pixel, grab.pointer) >= TOUCH_SLOP_PIXELS) {
            clearTimeout(longPress);
            grab.pull(pixel, event.timeStamp);
            player.redraw();
        }
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(name, (event) => {
            if (!pointers.delete(event.pointerId)) return;
            clearTimeout(longPress);
            if (name === "pointerup") grab.release(event.timeStamp);
            else grab.cancel();
            canvas.style.cursor = "";
        });
    }
    canvas.addEventListener("wheel", (event) => {
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
        event.preventDefault();
        player.moveView(getPixel(event), getPixel(event), Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
    }, { passive: false });
}

/**
 * Enter takes the body nearest the middle of the view, or lets it go. Arrows move it, or the view.
 * Escape drops it, as does leaving the canvas.
 * @param {HTMLCanvasElement} canvas @param {Player} player
 */
export function listenToKeys(canvas, player) {
    const { grab } = player;
    canvas.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const middle = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
        const arrow = ARROWS[event.key];
        if (arrow) {
            const from = grab.isActive ? grab.pointer : middle;
            const to = { x: from.x + arrow.x * KEY_STEP_PIXELS, y: from.y + arrow.y * KEY_STEP_PIXELS };
            if (grab.isActive) grab.pull(to, event.timeStamp);
            else player.moveView(to, from, 1);
        } else if (["+", "=", "-"].includes(event.key)) {
            player.moveView(middle, middle, event.key === "-" ? 1 / KEY_ZOOM : KEY_ZOOM);
        } else if (event.key === "Escape" && grab.isActive) {
            grab.drop();
        } else if (event.key === "Enter" && grab.isActive) {
            grab.release(event.timeStamp);
        } else if (event.key === "Enter") {
            if (grab.pick(middle, Infinity, event.timeStamp)) grab.pull(middle, event.timeStamp);
        } else {
            return;
        }
        event.preventDefault();
        player.redraw();
    });
    canvas.addEventListener("blur", () => grab.drop());
}
