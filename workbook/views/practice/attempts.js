// The browser's side of `Attempt` in exercises/attempts.py. Every view makes its attempts here.

export function makeAttempt(id, given, right, mistake = null) {
  const time = new Date().toISOString().replace(/\.\d+/, "");
  return { id, given, status: right ? "right" : "wrong", mistake, time };
}

/** Add an attempt to the view's, in one message with any other traits that change with it. */
export const record = (ui, attempt, traits = {}) =>
  ui.set({ _attempts: [...ui.get("_attempts"), attempt], ...traits });

export const isRight = (attempt) => attempt.status === "right";
