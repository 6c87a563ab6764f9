// The debug overlay: ids, coordinates, bounding boxes, velocities, sleepers and contacts.

import { CONTACT_SIZE } from "./engine.js";
import { formatShort, strokeLine } from "./painter.js";
import { getHalfSize } from "./scene.js";

/** @import { Engine } from "./engine.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Point, SceneObject } from "./scene.js" */

/** A velocity is drawn as the way travelled in this many seconds. */
const VELOCITY_SECONDS = 0.15;
const MAX_LABELS = 150;
// In CSS pixels.
const LEAST_MARKED_SIZE = 3;
const NORMAL_LENGTH = 7;
const LABEL_HEIGHT = 14;

/** Leaves out a label that would run into an earlier one, or off the canvas. */
class Labels {
    /** @type {{x: number, y: number, half: number, text: string}[]} */
    #placed = [];

    /** @param {Painter} painter */
    constructor(painter) {
        this.painter = painter;
    }

    /** @param {string} name @param {Point} position @param {number} rise In pixels. */
    add(name, position, rise) {
        const { camera, context } = this.painter;
        const { x, y: level } = camera.toScreen(position);
        const y = level - rise - LABEL_HEIGHT / 2;
        const isFree = (/** @type {number} */ half) => x >= half && x <= camera.width - half && this.#placed.every(
            (other) => Math.abs(other.y - y) >= LABEL_HEIGHT || Math.abs(other.x - x) >= other.half + half);
        if (this.#placed.length >= MAX_LABELS || !camera.sees({ x, y }, -LABEL_HEIGHT / 2) || !isFree(0)) return;
        const shown = (/** @type {number} */ value) => formatShort(Math.abs(value) * camera.zoom < 0.01 ? 0 : value);
        const text = `${name} (${shown(position.x)}, ${shown(position.y)})`.trim();
        const half = context.measureText(text).width / 2 + 4;
        if (isFree(half)) this.#placed.push({ x, y, half, text });
    }

    paint() {
        const { context, palette } = this.painter;
        Object.assign(context, { textAlign: "center", textBaseline: "middle" });
        for (const { x, y, half, text } of this.#placed) {
            context.fillStyle = `${palette.background}c0`;
            context.fillRect(x - half, y - LABEL_HEIGHT / 2, 2 * half, LABEL_HEIGHT);
            context.fillStyle = palette.text;
            context.fillText(text, x, y);
        }
    }
}

/**
 * @param {Painter} painter @param {Labels} labels @param {SceneObject} body
 * @param {Point & {vx: number, vy: number, asleep: boolean}} state
 */
function markBody(painter, labels, body, state) {
    const { context, camera, palette } = painter;
    const centre = camera.toScreen(state);
    const half = getHalfSize(body);
    const [across, down] = [half.x * camera.zoom, half.y * camera.zoom];
    if (!camera.sees(centre, Math.max(across, down))) return;
    labels.add(body.id, state, down);
    if (state.asleep) {
        context.fillStyle = `${palette.background}99`;
        painter.trace(context, body, state);
        context.fill();
    }
    if (across < LEAST_MARKED_SIZE) return;
    context.strokeStyle = `${palette.accent}80`;
    context.strokeRect(centre.x - across, centre.y - down, 2 * across, 2 * down);
    context.strokeStyle = palette.text;
    const ahead = { x: state.x + state.vx * VELOCITY_SECONDS, y: state.y + state.vy * VELOCITY_SECONDS };
    strokeLine(context, centre, camera.toScreen(ahead));
}

/** @param {Painter} painter @param {Float64Array} contacts */
function markContacts({ context, camera, palette }, contacts) {
    context.strokeStyle = context.fillStyle = palette.warning;
    for (let at = 0; at < contacts.length; at += CONTACT_SIZE) {
        const { x, y } = camera.toScreen({ x: contacts[at], y: contacts[at + 1] });
        context.fillRect(x - 1.5, y - 1.5, 3, 3);
        strokeLine(context, { x, y }, { x: x + contacts[at + 2] * NORMAL_LENGTH, y: y - contacts[at + 3] * NORMAL_LENGTH });
    }
}

/** @param {Painter} painter @param {Engine} engine */
export function paintDebug(painter, engine) {
    const labels = new Labels(painter);
    const frame = engine.readFrame();
    painter.context.lineWidth = 1;
    for (const body of painter.scene.bodies) {
        const state = frame.getBody(body);
        if (state) markBody(painter, labels, body, state);
    }
    markContacts(painter, engine.readContacts());
    for (const wall of painter.scene.walls) {
        if (wall.r > 0) labels.add(wall.id, wall, wall.r * painter.camera.zoom);
        wall.points.forEach(([x, y], i) => labels.add(i === 0 ? wall.id : "", { x, y }, 2));
    }
    labels.paint();
}
