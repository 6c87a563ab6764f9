// Runs Carom's JSON export in planck.js, and prints where the bodies end up.
// Usage: node run-scene.mjs SCENE.json SECONDS [KEY]...
import { readFileSync } from "node:fs";
import { Settings } from "planck";
import { loadScene } from "./load-scene.mjs";

const STEPS_PER_SECOND = 240;
// By default planck lets nothing bounce that is slower than 1 m/s.
Settings.velocityThreshold = 0.1;

const [path, seconds, ...keys] = process.argv.slice(2);
const level = loadScene(JSON.parse(readFileSync(path, "utf8")));
for (const thing of level.leftOut) console.warn(`left out: ${thing}`);
for (const key of keys) level.keys.add(key);
for (let step = 0; step < Number(seconds) * STEPS_PER_SECOND; step++) level.step(1 / STEPS_PER_SECOND);
for (const [id, body] of level.bodies) {
    if (body.isDynamic()) console.log(JSON.stringify({ id, ...body.getWorldCenter() }));
}
