// Typed access to the page's elements.

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} type @param {ParentNode} within
 */
export function getElement(selector, type, within = document) {
    const element = within.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`The page lacks ${selector}.`);
    return element;
}

/** @param {string} selector */
export function getText(selector) {
    return getElement(selector, HTMLElement).textContent ?? "";
}

/** @param {string} selector @param {string} text */
export function setText(selector, text) {
    if (getText(selector) !== text) getElement(selector, HTMLElement).textContent = text;
}

/** Whether a key is meant for a field or checkbox, and so is no shortcut. @param {KeyboardEvent} event */
export function isTyping({ target }) {
    return target instanceof Element && target.matches("input:not([type=range]), textarea");
}
