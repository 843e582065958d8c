/** Pyodide with Tiptoe's own Python in it, from the files that site/tools.py makes. It needs no DOM. */

const HOME = "/tiptoe";
/** The jobs that have an archive of their own, which takes a while to unpack. */
const WITH_ARCHIVES = ["words", "kits"];

export class Python {
  #pyodide;
  #folder;
  #load;
  /** @type {Set<string>} */
  #unpacked = new Set();

  /**
   * @param {string} folder the address of the tools
   * @param {(address: string) => Promise<ArrayBuffer>} load
   */
  static async start(folder, load) {
    const { loadPyodide } = await import(`${folder}pyodide.mjs`);
    const python = new Python(await loadPyodide(), folder, load);
    await python.#unpack("core");
    python.#pyodide.runPython(`import sys; sys.path.append("${HOME}")`);
    return python;
  }

  /**
   * @param {any} pyodide
   * @param {string} folder
   * @param {(address: string) => Promise<ArrayBuffer>} load
   */
  constructor(pyodide, folder, load) {
    this.#pyodide = pyodide;
    this.#folder = folder;
    this.#load = load;
  }

  /**
   * @param {string} job such as "words:read"
   * @param {object} named its arguments
   * @param {ArrayBuffer} [content] the file that it reads
   * @returns {Promise<{worked: boolean, bytes: Uint8Array}>}
   */
  async run(job, named, content) {
    const [module] = job.split(":");
    if (WITH_ARCHIVES.includes(module)) await this.#unpack(module);
    const reply = this.#pyodide.pyimport("tiptoe.jobs.worker").answer(job, JSON.stringify(named), content);
    const [worked, bytes] = reply.toJs(); // Pyodide frees the tuple when its proxy is collected.
    return { worked, bytes };
  }

  /** @param {string} name */
  async #unpack(name) {
    if (this.#unpacked.has(name)) return;
    const archive = await this.#load(`${this.#folder}${name}.zip`);
    this.#pyodide.unpackArchive(archive, "zip", { extractDir: HOME });
    this.#pyodide.runPython("import importlib; importlib.invalidate_caches()");
    this.#unpacked.add(name);
  }
}
