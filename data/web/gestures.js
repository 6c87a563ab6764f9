// The canvas's input. The tool gets it first, and what that leaves pans and zooms the view.

import { KEY_STEP_PIXELS } from "./grab.js";

/** @import { Point } from "./engine.js" */
/** @import { Player } from "./player.js" */

/** How far, in CSS pixels, a press may miss a body. */
const REACH = { mouse: 4, finger: 20 };
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 30;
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
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    /** Stays true when a pocket takes the body, so that the rest of that drag does not pan. */
    let usesTool = false;

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button > 1) return;
        canvas.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, getPixel(event));
        if (pointers.size > 1) player.tool.cancel();
        else player.tool.drop();
        usesTool = pointers.size === 1 && event.button === 0 && player.tool.press(getPixel(event), getReach(event), event);
        if (usesTool && player.tool === player.grab) canvas.style.cursor = "grabbing";
        player.redraw();
    });
    canvas.addEventListener("pointermove", (event) => {
        const pixel = getPixel(event);
        if (!pointers.has(event.pointerId)) {
            canvas.style.cursor = player.tool.hover(pixel, getReach(event));
            return;
        }
        const before = measurePinch(pointers);
        const after = measurePinch(pointers.set(event.pointerId, pixel));
        if (usesTool) player.tool.drag(pixel, event.timeStamp);
        else player.moveView(before, after, after.spread / before.spread);
        player.redraw();
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(name, (event) => {
            if (!pointers.delete(event.pointerId)) return;
            if (usesTool && name === "pointerup") player.tool.release(event.timeStamp);
            else player.tool.cancel();
            canvas.style.cursor = "";
            player.redraw();
        });
    }
    canvas.addEventListener("wheel", (event) => {
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
        event.preventDefault();
        player.moveView(getPixel(event), getPixel(event), Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
    }, { passive: false });
}

/**
 * A game needs no click first: while nothing has the focus, the cue and the launchers get keys too.
 * @param {HTMLCanvasElement} canvas @param {Player} player
 */
export function listenToKeys(canvas, player) {
    addEventListener("keydown", (event) => {
        const isForCanvas = event.target === canvas || (event.target === document.body && player.tool !== player.grab);
        if (!isForCanvas || event.ctrlKey || event.metaKey || event.altKey) return;
        const middle = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
        const arrow = ARROWS[event.key];
        if (player.tool.useKey(event, arrow, middle)) {
            player.redraw();
        } else if (arrow) {
            player.moveView({ x: middle.x + arrow.x * KEY_STEP_PIXELS, y: middle.y + arrow.y * KEY_STEP_PIXELS }, middle, 1);
        } else if (["+", "=", "-"].includes(event.key)) {
            player.moveView(middle, middle, event.key === "-" ? 1 / KEY_ZOOM : KEY_ZOOM);
        } else {
            return;
        }
        event.preventDefault();
    });
    canvas.addEventListener("blur", () => {
        player.tool.drop();
        player.redraw();
    });
}
