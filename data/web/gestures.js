// The canvas's input: drag a body to throw it, drag the background to pan, pinch or scroll to zoom.

/** @import { Player } from "./player.js" */
/** @import { Point } from "./scene.js" */

/** How far, in CSS pixels, a press may miss a body. */
const REACH = { mouse: 4, finger: 20 };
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

/** The middle of one or two pointers, and how far apart they are. @param {Map<number, Point>} pointers */
function measurePinch(pointers) {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
}

/** @param {HTMLCanvasElement} canvas @param {Player} player */
export function listenToPointers(canvas, player) {
    const { hand, painter: { camera } } = player;
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    const findBody = (/** @type {PointerEvent} */ event) => hand.find(
        camera.toWorld(getPixel(event)), (event.pointerType === "mouse" ? REACH.mouse : REACH.finger) / camera.zoom);

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button > 1) return;
        canvas.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, getPixel(event));
        hand.drop();
        const found = pointers.size === 1 && event.button === 0 && findBody(event);
        if (!found) return;
        hand.take(found, camera.toWorld(getPixel(event)), event.timeStamp);
        canvas.style.cursor = "grabbing";
        player.setPlaying(true);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (!pointers.has(event.pointerId)) {
            canvas.style.cursor = findBody(event) ? "grab" : "";
            return;
        }
        const before = measurePinch(pointers);
        const after = measurePinch(pointers.set(event.pointerId, getPixel(event)));
        if (hand.body) hand.move(camera.toWorld(after), event.timeStamp);
        else camera.move(before, after, after.spread / before.spread);
        player.redraw();
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(name, (event) => {
            if (!pointers.delete(event.pointerId)) return;
            if (name === "pointerup") hand.release(event.timeStamp, player.speed);
            else hand.drop();
            canvas.style.cursor = "";
            player.redraw();
        });
    }
    canvas.addEventListener("wheel", (event) => {
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
        event.preventDefault();
        camera.move(getPixel(event), getPixel(event), Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
        player.redraw();
    }, { passive: false });
}

/**
 * Enter takes the body nearest the middle of the view, or lets it go. Arrows move it, or the view.
 * @param {HTMLCanvasElement} canvas @param {Player} player
 */
export function listenToKeys(canvas, player) {
    const { hand, painter: { camera } } = player;
    canvas.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const middle = camera.toScreen(camera.centre);
        const arrow = ARROWS[event.key];
        if (arrow) {
            const from = hand.body ? camera.toScreen(hand.target) : middle;
            const to = { x: from.x + arrow.x * KEY_STEP_PIXELS, y: from.y + arrow.y * KEY_STEP_PIXELS };
            if (hand.body) hand.move(camera.toWorld(to), event.timeStamp);
            else camera.move(to, from);
        } else if (["+", "=", "-"].includes(event.key)) {
            camera.move(middle, middle, event.key === "-" ? 1 / KEY_ZOOM : KEY_ZOOM);
        } else if (event.key === "Enter" && hand.body) {
            hand.release(event.timeStamp, player.speed);
        } else if (event.key === "Enter") {
            const found = hand.find(camera.centre, Infinity);
            if (found) hand.take(found, found.position, event.timeStamp);
            player.setPlaying(true);
        } else {
            return;
        }
        event.preventDefault();
        player.redraw();
    });
}
