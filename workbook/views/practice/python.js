// Python in the site's pages. It loads at the first check, from the scripts that publish/python/packing.py made.

/** How long one call of a learner's code may take. The checker itself stops most code after 3 seconds. */
const DEADLINE = 5000;
const BOOT_DEADLINE = 180_000;

function loadPart(src) {
  const script = Object.assign(document.createElement("script"), { src });
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(Uint8Array.from(atob(script.part), (char) => char.charCodeAt(0)));
    script.onerror = () => reject(new Error(src));
  }).finally(() => script.remove());
}

const unzipped = (parts) =>
  new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** The worker's reply to one message. Only ending the worker stops every endless loop. */
function askWorker(worker, message, deadline) {
  let timer;
  return new Promise((resolve, reject) => {
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Error("stuck")), deadline);
    }
    worker.onmessage = ({ data }) =>
      data.working ? wait() : data.error ? reject(new Error(data.error)) : resolve(data.result);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage(message);
    wait();
  })
    .catch((error) => {
      worker.terminate();
      throw error;
    })
    .finally(() => clearTimeout(timer));
}

const noVerdict = (status, reason, evidence = {}) => ({ status, reason, values: {}, evidence });

/**
 * Returns `judge(id, code, onStage)`, which resolves to a `Verdict` of judging.py. Checks take turns.
 * `onStage` hears of "loading", with the share that is done, then of "starting" and "checking".
 */
export function pythonFrom(parts) {
  const loaded = new Map();
  let [files, starting, queue, report] = [undefined, undefined, Promise.resolve(), () => {}];

  async function load() {
    const all = Object.values(parts).flat();
    // What has come is kept, so a second try on a poor connection fetches only the rest.
    const fetched = all.map(async (src) => {
      if (!loaded.has(src)) loaded.set(src, await loadPart(src).catch(() => undefined));
      if (!loaded.get(src)) loaded.delete(src);
      report("loading", loaded.size / all.length);
    });
    await Promise.all(fetched);
    if (loaded.size < all.length) return;
    const whole = async ([name, own]) => [name, await unzipped(own.map((src) => loaded.get(src)))];
    files = Object.fromEntries(await Promise.all(Object.entries(parts).map(whole)));
    loaded.clear();
  }

  async function start() {
    // From a double-clicked folder, Chromium starts a module worker only at a data: address.
    const code = new TextDecoder().decode(files.worker);
    const address =
      location.protocol === "file:"
        ? `data:text/javascript,${encodeURIComponent(code)}`
        : URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    await askWorker(worker, { files }, BOOT_DEADLINE);
    return worker;
  }

  async function judge(id, code) {
    let worker;
    try {
      if (!files) await load();
      if (!files) return noVerdict("unattempted", "not_loaded");
      report("starting");
      starting ??= start();
      worker = await starting;
    } catch (error) {
      starting = undefined;
      return noVerdict("unattempted", "not_started", { raised: error.message });
    }
    try {
      report("checking");
      return await askWorker(worker, { id, code }, DEADLINE);
    } catch (error) {
      starting = start(); // while the learner reads this
      starting.catch(() => {});
      return noVerdict("wrong", error.message === "stuck" ? "stuck" : "crashed");
    }
  }

  return (id, code, onStage) => {
    onStage(files ? "checking" : "loading", 0);
    queue = queue.then(() => {
      report = onStage;
      return judge(id, code);
    });
    return queue;
  };
}
