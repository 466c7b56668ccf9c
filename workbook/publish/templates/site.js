// A cell has the same id in every language, so the language switch can keep the reader's place.
const header = document.querySelector("header");
const cells = [...document.querySelectorAll(".cell")];

// Whatever is scrolled to must come out below the header, which may take two lines.
new ResizeObserver(() => {
  document.body.style.setProperty("--header", `${header.offsetHeight}px`);
}).observe(header);

// From a double-clicked folder, a browser would show the linked file as text instead of saving it.
const download = document.querySelector("a[download]");
download?.addEventListener("click", () => {
  const notebook = new Blob([document.getElementById("notebook").text], { type: "application/octet-stream" });
  download.href = URL.createObjectURL(notebook);
});

function reading() {
  const top = header.getBoundingClientRect().bottom + 24;
  return cells.find((cell) => cell.getBoundingClientRect().bottom > top);
}

for (const link of document.querySelectorAll(".languages a")) {
  link.addEventListener("click", () => {
    link.hash = (scrollY > 0 && reading()?.id) || "";
  });
}

// The views are drawn after the browser has found the reader's place, and push it down. So the place is
// noted as a cell, in this page's entry of the history, and found again once they are there.
let [found, noting] = [false, undefined];
function notePlace() {
  clearTimeout(noting);
  const cell = reading();
  if (found && cell) history.replaceState({ cell: cell.id, top: cell.getBoundingClientRect().top }, "");
}
addEventListener("scroll", () => {
  clearTimeout(noting);
  noting = setTimeout(notePlace, 100);
});
for (const event of ["click", "beforeunload"]) addEventListener(event, notePlace);

async function jump() {
  // A view is drawn again once it knows its width, which takes two frames.
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  const cell = document.getElementById(history.state?.cell);
  if (cell) scrollBy(0, cell.getBoundingClientRect().top - history.state.top);
  else document.querySelector(":target")?.scrollIntoView();
  found = true;
}
if (document.querySelector(".view")) history.scrollRestoration = "manual";
addEventListener("views-drawn", jump);
// Going back to before a jump within the page.
addEventListener("popstate", jump);
