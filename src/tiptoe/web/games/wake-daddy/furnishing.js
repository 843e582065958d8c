/** Builds and furnishes the house round a journey, in its strides, as pictures/wake_daddy/house.py does on paper. */

import { between, edgesOf, furnitureAlong, standing } from "../../stage/scenery.js";
import { square } from "../../ui/dom.js";
import { FOOTING } from "./journey.js";

/** @import { Cutout, Flat } from "../../stage/scenery.js" */
/** @import { Box, Size } from "../../ui/dom.js" */
/** @import { Journey, Room } from "./journey.js" */

/**
 * Each room's wall, wallpaper and floor, and its furniture with the most telling first. After a slash comes
 * what hangs above a piece.
 * @type {Record<string, string[]>}
 */
const ROOMS = {
  bedroom: ["#6FA8FF", "stars", "#D9976E", "night-light toybox/picture teddy/window wardrobe plant"],
  bathroom: ["#4FE0D0", "tiles", "#6F9BD9", "bath toilet basin basket/window plant"],
  playroom: ["#FF8FBF", "dots", "#D9976E", "horse/bunting tent blocks/window toybox teddy"],
  study: ["#F2B8A0", "stripes", "#C47F62", "bookshelf desk armchair lamp plant"],
  sleeper: ["#A983E0", "stripes", "#C47F62", "wardrobe plant/window armchair lamp"],
  laundry: ["#9DC4F5", "dots", "#8E94D4", "washer basket/washing sink/window plant"],
  lounge: ["#7FD6C0", "stripes", "#C47F62", "sofa/picture television lamp fireplace plant/window"],
  dining: ["#FFD98A", "dots", "#D9976E", "table plant/window fireplace lamp bookshelf"],
  kitchen: ["#B5F0DC", "tiles", "#6F9BD9", "stove sink/window table/shelf plant"],
};
const TILED = ["bathroom", "laundry", "kitchen"];
const COLORS = {
  sky: "#26226B",
  grass: "#2C7A78",
  frame: "#F0DFC2",
  roof: "#B8487A",
  skirting: "#FFF7E6",
  carpet: "#D5C7F7",
};
export const OUTER_WALL = 0.15;
/** The carpet drawn on the stairs, in shares of their width. Its ends are `aside` from their middle. */
const RUNNER = { width: 0.444, aside: 0.267 };

/** @type {(name: string, box: Box, mirrored?: boolean) => Cutout} */
const cutout = (name, { x, y, width, height }, mirrored = false) => ({
  drawing: `wake-daddy/${name}`,
  x,
  y,
  width,
  height,
  mirrored,
});

/**
 * @param {Journey} journey
 * @param {Size} board
 * @returns {Flat[]} the night and the garden
 */
export function outdoors({ house, size }, board) {
  const [width, height] = [board.width / size, board.height / size];
  const { left, top, right, bottom } = edgesOf(house);
  const trees = left > 1 ? [left - 0.75, right + 0.75] : [];
  return [
    { ...between(0, 0, width, height), color: COLORS.sky, pattern: "wake-daddy/paper-sky" },
    cutout("moon", square({ x: Math.max(0.6, left - 0.6), y: Math.max(0.48, top - 1.7) }, 1.1)),
    ...trees.map((x) => cutout("tree", standing(x, bottom, 2.1, 3.9))),
    { ...between(0, bottom - 0.1, width, height), color: COLORS.grass },
  ];
}

/**
 * @param {Journey} journey
 * @returns {Flat[]} the roof, the walls and the floors
 */
export function building({ house, rooms }) {
  const { left, top, right, bottom } = edgesOf(house);
  const eaves = top - OUTER_WALL;
  return [
    cutout("chimney", standing(right - 0.75, eaves - 0.15, 0.7, 1.1)),
    { ...between(left + 2.1, eaves - 1, right - 2.1, eaves), color: COLORS.roof, pattern: "wake-daddy/roof" },
    cutout("eaves", standing(left + 0.87, eaves, 2.5, 1)),
    cutout("eaves", standing(right - 0.87, eaves, 2.5, 1), true),
    cutout("gable", standing(house.x, eaves + 0.1, 1.8, 1.2)),
    {
      ...between(left - OUTER_WALL, eaves, right + OUTER_WALL, bottom + 0.06),
      color: COLORS.frame,
      outlined: true,
    },
    {
      ...between(left - 0.38, eaves - 0.04, right + 0.38, top - 0.04),
      color: COLORS.skirting,
      radius: 0.07,
      outlined: true,
    },
    ...rooms.flatMap(decorated),
  ];
}

/**
 * @param {Journey} journey
 * @returns {Flat[]} the doors, and what else is there whatever the room
 */
export function fittings({ house, rooms, beds, nightstand }) {
  const { top } = edgesOf(house);
  return [
    ...rooms.filter((room, i) => room.way === rooms[i - 1]?.way).flatMap(doorway),
    ...beds
      .filter((_, seat) => seat % 2)
      .map(({ x }) => cutout("prop-bunting", standing(x - 0.5, top + 0.5, 1.3, 0.44))),
    cutout("prop-nightstand", nightstand),
  ];
}

/**
 * @param {Journey} journey
 * @returns {Cutout[]}
 */
export function furniture({ rooms }) {
  return rooms.flatMap(({ kind, box, back, free }) =>
    furnitureAlong("wake-daddy", ROOMS[kind][3].split(" "), free, edgesOf(box).top, back + FOOTING),
  );
}

/**
 * The way to go, which is kept out of the shadows: the carpets and the stairs, with their arrows.
 * @param {Journey} journey
 * @returns {Flat[]}
 */
export function wayDown({ spaces, stairs, carpets }) {
  const onFloors = spaces.slice(1).flatMap((to, i) => {
    const from = spaces[i];
    const at = { x: (from.x + to.x) / 2, y: to.y + 0.06 };
    return to.via.length ? [] : [cutout("arrow", square(at, 0.24), to.x < from.x)];
  });
  const onStairs = stairs.flatMap((flight) => {
    const { way } = flight;
    return [cutout("stairs", flight, way < 0), cutout("arrow-down", square(flight, 0.4), way < 0)];
  });
  const ends = stairs.map((flight, floor) => runnerEnds(flight, carpets[floor + 1]));
  const laid = [...ends.map(({ foot }) => foot), ...carpets].map((box) => ({
    ...box,
    color: COLORS.carpet,
    radius: 0.05,
    outlined: true,
  }));
  // These cover the outlines where two lengths meet, so that it is all one carpet.
  const seams = ends
    .flatMap(({ head, foot }) => [head, { ...foot, y: foot.y - 0.02, height: foot.height + 0.04 }])
    .map((box) => ({ ...box, width: box.width - 0.05, color: COLORS.carpet }));
  return [...laid, ...seams, ...onStairs, ...onFloors];
}

/**
 * The lengths of carpet that join a flight of stairs to the floors above and below.
 * @param {Journey["stairs"][number]} flight
 * @param {Box} carpet of the floor below
 */
function runnerEnds(flight, carpet) {
  const { top, bottom } = edgesOf(flight);
  const [width, aside] = [flight.width * RUNNER.width, flight.way * flight.width * RUNNER.aside];
  const end = edgesOf(carpet).bottom;
  return {
    head: standing(flight.x - aside, top + 0.05, width, 0.2),
    foot: standing(flight.x + aside, end, width, end - bottom + 0.1),
  };
}

/**
 * @param {Room} room
 * @returns {Flat[]}
 */
function decorated({ kind, box, back }) {
  const [wall, paper, floor] = ROOMS[kind];
  const { left, right, bottom } = edgesOf(box);
  const flooring = `wake-daddy/paper-${TILED.includes(kind) ? "checks" : "boards"}`;
  return [
    { ...box, color: wall, pattern: `wake-daddy/paper-${paper}`, outlined: true },
    { ...between(left, back - 0.1, right, back), color: COLORS.skirting },
    { ...between(left, back, right, bottom), color: floor, pattern: flooring },
  ];
}

/**
 * The wall by which a room is entered, seen edge on, with its door open.
 * @param {Room} room
 * @returns {Flat[]}
 */
function doorway({ box, back, way }) {
  const { top } = edgesOf(box);
  const [x, foot] = [box.x - (way * box.width) / 2, back + FOOTING];
  return [
    { ...between(x - 0.06, top, x + 0.06, foot - 1), color: COLORS.frame, outlined: true },
    cutout("door", standing(x + way * 0.16, foot + 0.06, 0.46, 1.56), way < 0),
  ];
}
