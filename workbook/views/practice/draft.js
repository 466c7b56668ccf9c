// What is in an editor. It changes with every key, so it is kept beside the record, and not in it.

/** A draft is { code, at }, with the `verdict` once that code is checked. `onChange` hears of other tabs' writing. */
export function openDraft(name, onChange) {
  const key = `watermelon-workbook draft ${name}`;
  addEventListener("storage", (event) => event.key === key && onChange());
  return {
    read() {
      try {
        const draft = JSON.parse(localStorage.getItem(key));
        return typeof draft.code === "string" ? draft : null;
      } catch {
        return null;
      }
    },
    /** False if the store is full or blocked. */
    write(code, verdict) {
      try {
        localStorage.setItem(key, JSON.stringify({ code, verdict, at: Date.now() }));
        return true;
      } catch {
        return false;
      }
    },
  };
}
