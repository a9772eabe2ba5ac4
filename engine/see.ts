/**
 * The fields that an observation is declared with.
 *
 * @module
 */
export { type Column, type Crowd, crowd, each, motion, type MovingCrowd } from "./crowd.ts";
export { position, tagged, timer } from "./crowd.ts";
export { choice, flag, health, invincibleTicks, list, number, round, score } from "./fields.ts";
export { places, x, y } from "./fields.ts";
export { grid } from "./grid.ts";
export { nearest, type NearestOptions } from "./nearest.ts";
