/** Runs the functions of tiptoe/jobs on Pyodide, one at a time and off the page's thread. */

import { Python } from "./python.js";

const starting = Python.start(new URL("../../../tools/", import.meta.url).href, (address) =>
  fetch(address).then((reply) => (reply.ok ? reply.arrayBuffer() : Promise.reject(reply.status))),
);

starting.then(
  () => postMessage("ready"),
  (error) => postMessage(error instanceof WebAssembly.CompileError ? "too-old" : "failed"),
);

addEventListener("message", async ({ data: { job, named, content }, ports: [port] }) => {
  try {
    port.postMessage(await (await starting).run(job, named, content));
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
