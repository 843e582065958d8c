import assert from "node:assert/strict";
import test from "node:test";
import { reachOf } from "../../src/tiptoe/web/shell/reach.js";

const HOSTS = {
  computer: ["127.0.0.1:8000", "localhost", "[::1]:8000"],
  home: ["192.168.1.20:8000", "10.0.0.7", "172.20.1.5", "[fd12::1]", "laptop:8000", "laptop.local"],
  anywhere: [
    "games.example.org",
    "quiet-otters.trycloudflare.com",
    "172.32.0.1",
    "10.example.org",
    "[2001:db8::1]",
  ],
};

test("a link's host says whether another home can open it", () => {
  for (const [reach, hosts] of Object.entries(HOSTS))
    for (const host of hosts) assert.equal(reachOf(`http://${host}/t/a`), reach, host);
});
