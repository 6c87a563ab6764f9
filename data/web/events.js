// Queues what happens in the run, and tells the scripts that listen once the engine is at rest.

/**
 * @typedef {object} RunEvent
 * @property {string} type
 * @property {number} time
 */
/** @typedef {(event: RunEvent) => void} Listener */

const ENGINE_TYPES = ["impact", "enter", "leave", "remove", "break", "emit"];
const TYPES = [...ENGINE_TYPES, "score", "reset"];

export class Events {
    /** @type {Map<string, Set<Listener>>} */
    #listeners = new Map(TYPES.map((type) => [type, new Set()]));
    /** @type {RunEvent[]} */
    #queue = [];

    /** @param {string} type */
    getListeners(type) {
        const listeners = this.#listeners.get(type);
        if (!listeners) throw new RangeError(`There is no event "${type}". Use one of: ${TYPES.join(", ")}.`);
        return listeners;
    }

    /** Recording events slows a crowd, so the engine does it only for a listener. */
    get needsEngine() {
        return ENGINE_TYPES.some((type) => this.getListeners(type).size > 0);
    }

    /** @template {RunEvent} T @param {T} event */
    add(event) {
        if (this.getListeners(event.type).size > 0) this.#queue.push(event);
    }

    /** A listener that throws stops neither the others nor the scene. */
    deliver() {
        for (const event of this.#queue.splice(0)) {
            for (const listener of [...this.getListeners(event.type)]) {
                try {
                    listener(event);
                } catch (error) {
                    console.error(error);
                }
            }
        }
    }
}
