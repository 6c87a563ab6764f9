// The scene that the page carries, with every default filled in.

/** @typedef {"circle" | "box" | "fixed-circle" | "polyline" | "polygon" | "sensor"} Kind */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Record<string, number>} Settings Keyed as in the scene file. */

/**
 * @typedef {object} SceneObject
 * @property {number} index
 * @property {Kind} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {number} vx
 * @property {number} vy
 * @property {number} angle
 * @property {number} spin
 * @property {number} r Zero unless it is round.
 * @property {number} width
 * @property {number} height
 * @property {[number, number][]} points
 * @property {number} [mass]
 * @property {number} [restitution]
 * @property {number} [friction]
 * @property {"count" | "remove"} action
 * @property {boolean} respawn
 * @property {string} ink The colour of a body, or of a wall's or sensor's edge.
 * @property {string} shade The colour of a body's details, or of a wall's inside; may be empty.
 */

/**
 * What the editor worked out about the scene's appearance.
 * @typedef {object} Look
 * @property {[number, number, number, number]} bounds Left, bottom, right and top.
 * @property {Record<string, string>} palette
 * @property {[string, string][]} colors Each object's ink and shade.
 */

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} description
 * @property {Settings} settings
 * @property {SceneObject[]} objects
 * @property {SceneObject[]} bodies
 * @property {SceneObject[]} walls
 * @property {SceneObject[]} sensors
 * @property {Look} look
 */

/** In the order in which the engine takes them. @type {Settings} */
export const DEFAULT_SETTINGS = {
    "gravity-x": 0, "gravity-y": 0, "restitution": 1, "wall-restitution": 1,
    "friction": 0, "rolling-resistance": 0, "table-friction": 0, "air-drag": 0,
};

const OBJECT_DEFAULTS = {
    x: 0, y: 0, vx: 0, vy: 0, angle: 0, spin: 0, r: 0, width: 0, height: 0,
    points: [], action: "count", respawn: false,
};

/** @param {string} id */
export function readEmbeddedText(id) {
    return document.getElementById(id)?.textContent ?? "";
}

/** @returns {Scene} */
export function readScene() {
    const file = JSON.parse(readEmbeddedText("carom-scene"));
    /** @type {Look} */
    const look = JSON.parse(readEmbeddedText("carom-look"));
    /** @type {SceneObject[]} */
    const objects = file.objects.map((/** @type {object} */ object, /** @type {number} */ index) => {
        const [ink, shade] = look.colors[index] ?? [look.palette.wall, ""];
        return { ...OBJECT_DEFAULTS, ...object, index, ink, shade };
    });
    /** @param {Kind[]} kinds */
    const ofKinds = (...kinds) => objects.filter((object) => kinds.includes(object.kind));
    return {
        name: file.name ?? "",
        description: file.description ?? "",
        settings: { ...DEFAULT_SETTINGS, ...file.world },
        objects,
        bodies: ofKinds("circle", "box"),
        walls: ofKinds("fixed-circle", "polyline", "polygon"),
        sensors: ofKinds("sensor"),
        look,
    };
}

/** @param {SceneObject} object @returns {Point} */
export function getHalfSize(object) {
    return object.r > 0 ? { x: object.r, y: object.r } : { x: object.width / 2, y: object.height / 2 };
}
