// Runs in a Worker, which python.js starts. The first message brings the files, and each later one code to check.

let judge;

async function boot(files) {
  // A worker at a data: address, as in a double-clicked folder, can read no Blob in WebKit.
  const script = (name) =>
    import(
      location.protocol === "data:"
        ? `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`
        : URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }))
    );
  // Pyodide fetches its own files by name. Nothing else can be fetched, by it or by a learner's code.
  self.fetch = async (url) => {
    const file = files[String(url).replace("workbook:/", "")];
    return new Response(file, { status: file ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, core] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(script));
  const pyodide = await loadPyodide({ indexURL: "workbook:/", createPyodideModule: core.default });
  pyodide.setStdin({ error: true });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const name of ["numpy", "checker"]) {
    pyodide.unpackArchive(files[name], "zip", { extractDir });
  }
  judge = pyodide.runPython("from workbook.exercises.checker.typed import serve; serve()");
}

self.onmessage = async ({ data: { files, id, code } }) => {
  try {
    if (files) await boot(files);
    const result = files ? null : JSON.parse(judge(id, code, () => postMessage({ working: true })));
    postMessage({ result });
  } catch (error) {
    postMessage({ error: String(error).slice(-500) });
  }
};
