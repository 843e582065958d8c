/** The project's Python, for tests that hold the client to it. */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const OURS = `${ROOT}.venv/bin/python`;
export const PYTHON = existsSync(OURS) ? OURS : "python3";
