import type { loadPyodide } from "pyodide";
import type { PythonFiles, Runtime } from "./protocol";
import runner from "./runner.py?raw";

/** Pyodide fetches its files from an address. Nothing is at this one: `fetch` is replaced. */
const FOLDER = "handed-in:/";

function importText<T>(source: string): Promise<T> {
  return import(
    /* @vite-ignore */ URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
  );
}

export async function startPython(files: PythonFiles): Promise<Runtime> {
  const realFetch = self.fetch;
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(files.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.library);
  const loader = await importText<{ loadPyodide: typeof loadPyodide }>(files.loader);
  const pyodide = await loader.loadPyodide({
    indexURL: FOLDER,
    lockFileContents: files.lock,
    createPyodideModule: (await importText<{ default: never }>(files.runtime)).default,
  });
  self.fetch = realFetch;

  pyodide.runPython(runner);
  const run = pyodide.globals.get("run");
  return async (code, input, print) => run(code, input, print) ?? null;
}
