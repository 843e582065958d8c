// A Tiptoe table with two devices: both watch by WebSocket, and move by that or by HTTP.
import { connect } from "node:net";
import WebSocket from "ws";

const NOISES = "ball balloon bell cat cuckoo dog drum duck pans parrot phone piano radio skates trumpet vase";
const thereAndBack = [...NOISES.split(" "), ...NOISES.split(" ").reverse()];
// The standard game's 16 cards on a slightly longer track, with a sleeper so light that no deal gets past him.
const edition = {
  format: 1,
  game: "wake-daddy",
  name: "Long night",
  spinner: ["red"],
  track: thereAndBack.map((noise) => ({ color: "red", noise, presses: 3 })),
  alarm: { min_presses: 1, max_presses: 3 },
};
const idleLines = [];

/** A kept-alive connection. Node's own client takes more time for a request than the server does. */
function openLine(port) {
  const line = { socket: connect({ port, host: "127.0.0.1", noDelay: true }), answered: null };
  let text = "";
  line.socket.setEncoding("latin1");
  line.socket.on("close", () => idleLines.includes(line) && idleLines.splice(idleLines.indexOf(line), 1));
  line.socket.on("data", (chunk) => {
    text += chunk;
    const body = text.indexOf("\r\n\r\n") + 4;
    if (body < 4 || text.length < body + Number(/content-length: (\d+)/.exec(text)[1])) return;
    if (!text.startsWith("HTTP/1.1 20")) throw new Error(text);
    line.answered?.(JSON.parse(text.slice(body)));
    text = "";
    idleLines.push(line);
  });
  return line;
}

function send(port, path, token, body, answered) {
  const line = idleLines.shift() ?? openLine(port);
  const json = JSON.stringify(body);
  line.answered = answered;
  line.socket.write(
    `POST /api/tables${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer ${token}\r\n` +
      `Content-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n${json}`,
  );
}

export async function openTable({ port, side }, saw) {
  const post = (path, body) => new Promise((answered) => send(port, path, "", body, answered));
  const players = [{ name: "Ana" }, { name: "Gran", remote: true }];
  const table = await post("", { game: edition.game, edition, players });
  const guest = await post(`/${table.id}/seats/1`, {});

  async function join(token) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table.id}/live`);
    await new Promise((connected) => socket.once("message", connected));
    socket.send(JSON.stringify({ type: "hello", token }));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "refused") throw new Error(message.detail);
      if (message.type === "step") saw(message.version, message.state.turn);
    });
    if (side === "socket") return (version) => socket.send(JSON.stringify({ type: "move", version }));
    return (version) => send(port, `/${table.id}/moves`, token, { version }, null);
  }

  return {
    version: table.version,
    turn: table.state.turn,
    devices: [await join(table.token), await join(guest.token)],
  };
}
