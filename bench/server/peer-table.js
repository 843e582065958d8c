// A boardgame.io match with two devices. It speaks socket.io's frames itself, because the full client
// would run the game again on each device, and the load would then be slower than the server.
import WebSocket from "ws";

const EVENT = "42/spinner,";

export async function openTable({ port }, saw) {
  const post = async (path, body) => {
    const options = { method: "POST", headers: { "content-type": "application/json" } };
    const url = `http://127.0.0.1:${port}/games/spinner/${path}`;
    return (await fetch(url, { ...options, body: JSON.stringify(body) })).json();
  };
  const { matchID } = await post("create", { numPlayers: 2 });
  const table = { version: 0, turn: 0 };

  async function join(playerID) {
    const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: "Ana" });
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => socket.send(EVENT + JSON.stringify(event));
    await new Promise((synced) => {
      socket.on("message", (data) => {
        const frame = data.toString();
        if (frame === "2") socket.send("3");
        else if (frame.startsWith("0")) socket.send("40/spinner,");
        else if (frame.startsWith("40")) emit("sync", matchID, playerID, credentials, 2);
        else {
          const [type, , state] = JSON.parse(frame.slice(EVENT.length));
          if (type === "sync") synced();
          if (type === "update") saw(state._stateID, Number(state.ctx.currentPlayer));
        }
      });
    });
    const action = { type: "MAKE_MOVE", payload: { type: "spin", args: [], playerID, credentials } };
    return (version) => emit("update", action, version, matchID, playerID);
  }

  return { ...table, devices: [await join("0"), await join("1")] };
}
