// Plays at many tables, and prints what it measured. A move's latency lasts until both devices have seen it.
// Usage: node load.js socket|http|peer PORT TABLES WARM_UP_SECONDS SECONDS SECONDS_BETWEEN_MOVES
import { setTimeout as sleep } from "node:timers/promises";

const [side, ...numbers] = process.argv.slice(2);
const [port, count, warmUp, seconds, pause] = numbers.map(Number);
const { openTable } = await import(side === "peer" ? "./peer-table.js" : "./tiptoe-table.js");

let latencies = [];

/** Gives the function that starts the table's play. */
async function seatPlayers() {
  let due = 0;
  let seenBy = 0;
  const table = await openTable({ port, side }, (version, turn) => {
    if (version !== table.version + 1) throw new Error(`saw version ${version} after ${table.version}`);
    if (++seenBy < 2) return;
    latencies.push(performance.now() - due);
    Object.assign(table, { version, turn });
    if (pause) moveAt(due + pause * 1000);
    else moveAt(performance.now());
  });

  // Latency counts from when the move was due, so a late start is not hidden.
  function moveAt(time) {
    [due, seenBy] = [time, 0];
    const move = () => table.devices[table.turn](table.version);
    if (pause) setTimeout(move, due - performance.now());
    else move();
  }
  return moveAt;
}

const starts = [];
while (starts.length < count) {
  starts.push(
    ...(await Promise.all(Array.from({ length: Math.min(25, count - starts.length) }, seatPlayers))),
  );
}
for (const start of starts) start(performance.now() + Math.random() * pause * 1000);

await sleep(warmUp * 1000);
latencies = [];
console.log("measuring");
const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
await sleep(seconds * 1000);
const [elapsed, cpu] = [(performance.now() - began) / 1000, process.cpuUsage(cpuBefore)];
const sorted = Float64Array.from(latencies).sort();
const percentile = (share) => sorted[Math.floor(share * sorted.length)];
const busy = (cpu.user + cpu.system) / 1e6 / elapsed;
console.log(
  JSON.stringify({
    moves: sorted.length,
    seconds: elapsed,
    p50: percentile(0.5),
    p99: percentile(0.99),
    busy,
  }),
);
// Stay connected until the server's memory has been read.
process.stdin.on("end", () => process.exit()).resume();
