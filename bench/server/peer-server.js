// boardgame.io with its defaults (in-memory storage, socket.io) and a small spinner game that never ends.
import { createRequire } from "node:module";

const { Server, Origins } = createRequire(import.meta.url)("boardgame.io/server");

const spinner = {
  name: "spinner",
  setup: () => ({ positions: [0, 0], spun: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    spin({ G, playerID, random }) {
      G.spun = random.Die(5);
      G.positions[playerID] = (G.positions[playerID] + G.spun) % 48;
    },
  },
};

const server = Server({ games: [spinner], origins: [Origins.LOCALHOST] });
// It has no setting for the address, and a benchmark should listen on loopback only.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
await server.run(Number(process.argv[2]));
