/** A spare part keeps its own count or pile, and must give the odds that the rules do. */

import assert from "node:assert/strict";
import { test } from "node:test";

import fc from "fast-check";

import { Device } from "../device.js";

const WEB = "../../../src/tiptoe/web";
const { GAMES } = await import(`${WEB}/games/rules.js`);
const { Deck } = await import(`${WEB}/games/tooth-fairy/parts/deck.js`);
const { Clockwork } = await import(`${WEB}/games/wake-daddy/parts/clockwork.js`);
const { draw } = await import(`${WEB}/rules/game.js`);
const { readRecord } = await import(`${WEB}/rules/records.js`);

const SHIPPED = await (await fetch("/static/editions.json")).json();
const PLAYERS = ["Ana", "Bo", "Cleo", "Dev"].map((name) => ({ name }));

/** Eight seeded games on each shipped board, each on a new device. */
function* games(name) {
  const words = fc.sample(fc.noBias(fc.nat()), { seed: 6, numRuns: 10_000 });
  const chance = () => words.pop();
  for (const edition of Object.values(SHIPPED[name])) {
    for (let count = 0; count < 8; count++) {
      new Device();
      const game = readRecord(GAMES, { format: 1, edition, players: PLAYERS, moves: [] });
      const steps = [];
      while (game.state.next) {
        const [odds, move] = [game.odds, draw(game.odds, chance)];
        steps.push({ odds, move, events: game.apply(move).map(({ type }) => type) });
      }
      yield { edition, steps };
    }
  }
}

test("the alarm has the rules' odds at every press of whole games", () => {
  const seen = new Set();
  for (const { edition, steps } of games("wake-daddy")) {
    const alarm = new Clockwork([edition.alarm.min_presses, edition.alarm.max_presses]);
    for (const { odds, move } of steps.filter(({ move }) => move.startsWith("press:"))) {
      assert.deepEqual(alarm.odds(), odds);
      alarm.press(move);
      seen.add(move);
    }
  }
  assert.deepEqual(seen, new Set(["press:snore", "press:wake"]));
});

test("the cards have the rules' odds at every draw of whole games", () => {
  const seen = new Set();
  for (const { edition, steps } of games("tooth-fairy")) {
    const counts = Object.values(edition.deck);
    const deck = new Deck(counts);
    let unseen = counts.reduce((sum, count) => sum + count);
    for (const { odds, move, events } of steps) {
      if (move.startsWith("draw:")) {
        assert.deepEqual(deck.odds(), odds);
        deck.take(move);
        if (--unseen < 0) seen.add("a second round");
      }
      // With no tooth to lose, the player puts the card straight back.
      if (events.includes("tooth-found") || (move === "draw:lost" && !events.includes("tooth-lost"))) {
        deck.findTooth();
        seen.add("a tooth found");
      }
    }
  }
  assert.deepEqual(seen, new Set(["a second round", "a tooth found"]));
});
