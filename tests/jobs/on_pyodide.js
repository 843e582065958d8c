/** Runs the jobs on standard input in the static site's own Python, and prints what each gave. */

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { Python } from "../../src/tiptoe/web/backends/device/python.js";

const arrayBuffer = (bytes) => new Uint8Array(bytes).buffer;
const python = await Python.start(process.argv[2], async (file) => arrayBuffer(await readFile(file)));
const answers = [];
for (const { job, named, content } of JSON.parse(readFileSync(0))) {
  const file = content ? arrayBuffer(Buffer.from(content, "base64")) : undefined;
  const { worked, bytes } = await python.run(job, named, file);
  answers.push([worked, Buffer.from(bytes).toString()]);
}
process.stdout.write(JSON.stringify(answers));
