// Marks the form while Python owes it an answer. watch.css then shows the warning and fades the old report.
const USES = ["change", "pointerup", "keyup"];

function render({ model, el }) {
  const warning = Object.assign(document.createElement("p"), { className: "wb-no-answer", role: "status" });
  warning.textContent = model.get("words");
  el.append(warning);

  const form = () => el.closest(".wb-form");
  const mark = () => form()?.classList.toggle("wb-waiting", model.get("answered") < model.get("asked"));
  function ask(event) {
    if (!form()?.contains(event.target)) return;
    // A moment later, so that the question queues up behind the change that the event makes.
    setTimeout(() => {
      model.set("asked", model.get("asked") + 1);
      mark();
      model.save_changes();
    });
  }

  model.on("change:answered", mark);
  for (const use of USES) document.addEventListener(use, ask, true);
  return () => {
    for (const use of USES) document.removeEventListener(use, ask, true);
  };
}

export default { render };
