// The address holds the whole state: ?q=WORDS&view=NAME&hide=PEER#CELL. Every change goes through it.
const byId = (id) => document.getElementById(id);
const controls = byId("controls");
const panel = byId("panel");
const grid = byId("grid");
const rows = [...grid.querySelectorAll(".row")];
const sources = byId("evidence").querySelectorAll("section");
const peerBoxes = [...controls.querySelectorAll("[name=peer]")];
const viewButtons = [...controls.querySelectorAll("[name=view]")];
const columnRules = document.head.appendChild(document.createElement("style"));
const searchText = rows.map((row) => {
  const category = row.parentElement.querySelector(".category")?.textContent ?? "";
  return `${row.cells[0].textContent} ${category} ${row.querySelector("td a").hash.slice(5)}`.toLowerCase();
});
let filtered = null;
let opened = null;
let tabStop = null;

const isShown = (cell) => cell.cellIndex < 2 || peerBoxes[cell.cellIndex - 2].checked;
const shownCells = (row) => [...row.cells].slice(1).filter(isShown);
const hasMark = (row, kind) => !kind || [...row.getElementsByClassName(kind)].some((mark) => isShown(mark.closest("th, td")));

function hideColumns() {
  const hidden = peerBoxes.flatMap((box, at) => (box.checked ? [] : [at + 3]));
  const rules = hidden.map((n) => `#matrix tr > :nth-child(${n}), #evidence section > :nth-child(${n}) { display: none }`);
  const text = `${rules.join("\n")} #matrix { --columns: ${peerBoxes.length + 1 - hidden.length} }`;
  if (columnRules.textContent !== text) columnRules.textContent = text;
  return hidden.length;
}

function filter() {
  const query = new URLSearchParams(location.search);
  const view = viewButtons.find((button) => button.value === query.get("view")) ?? viewButtons[0];
  view.checked = true;
  const typed = query.get("q") ?? "";
  if (byId("filter").value !== typed) byId("filter").value = typed;
  for (const box of peerBoxes) box.checked = !query.getAll("hide").includes(box.value);
  const caveat = hideColumns() ? " Stars and gaps still count every product." : "";

  const words = typed.toLowerCase().split(/\s+/);
  const inView = rows.map((row) => hasMark(row, view.dataset.kind));
  rows.forEach((row, at) => {
    row.hidden = sources[at].hidden = !(inView[at] && words.every((word) => searchText[at].includes(word)));
  });
  for (const group of grid.querySelectorAll("tbody")) group.hidden = !group.querySelector(".row:not([hidden])");
  const shown = rows.filter((row) => !row.hidden);
  const why = inView.includes(true) ? "empty-filter" : `empty-${view.value}`;
  for (const note of document.querySelectorAll(".empty")) note.hidden = shown.length > 0 || note.id !== why;
  grid.hidden = !shown.length;
  byId("status").textContent = `Showing ${shown.length} of ${rows.length} features.${caveat}`;
  moveTabStop(shown[0]?.querySelector("td a"));
  fit();
}

// A table that fits scrolls with the page. A wider one scrolls in its own frame, which keeps its headings in view.
function fit() {
  byId("wide").hidden = grid.classList.toggle("fits", byId("matrix").offsetWidth <= grid.clientWidth);
  if (getComputedStyle(byId("board")).display === "grid") byId("legend").open = true;
}

// The table is one stop for Tab; the arrow keys move inside it.
function moveTabStop(link) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = link;
  if (link) link.tabIndex = 0;
}

function unpack(section) {
  const packed = section.querySelector("noscript");
  if (packed) packed.outerHTML = packed.textContent;
  return section;
}

function showEvidence() {
  const before = opened;
  before?.removeAttribute("aria-current");
  opened = grid.querySelector(`td a[href="${CSS.escape(location.hash)}"]`);
  panel.hidden = !opened;
  if (!opened) return before?.focus();
  opened.setAttribute("aria-current", "true");
  const section = unpack(sources[rows.indexOf(opened.closest("tr"))]);
  byId("proof").innerHTML = section.firstElementChild.outerHTML + byId(opened.hash.slice(1)).innerHTML;
  byId("proof").querySelector("h3").ariaLevel = 2;
  byId("proof").querySelector("h4").ariaLevel = 3;
  moveTabStop(opened);
  if (!grid.classList.contains("fits")) grid.scrollIntoView({ block: "nearest" });
  opened.scrollIntoView({ block: "nearest", inline: "nearest" });
  panel.scrollTop = 0;
  panel.focus({ preventScroll: true });
}

function follow() {
  if (filtered !== location.search) filter();
  filtered = location.search;
  if (location.hash !== (opened?.hash ?? "")) showEvidence();
}

function go(search, hash, how = "pushState") {
  if (search !== location.search || hash !== location.hash) history[how](null, "", location.pathname + search + hash);
  follow();
}

function neighbour(cell, key) {
  const row = cell.parentElement;
  const across = shownCells(row);
  const down = rows.filter((other) => !other.hidden);
  return {
    ArrowLeft: across[across.indexOf(cell) - 1],
    ArrowRight: across[across.indexOf(cell) + 1],
    ArrowUp: down[down.indexOf(row) - 1]?.cells[cell.cellIndex],
    ArrowDown: down[down.indexOf(row) + 1]?.cells[cell.cellIndex],
    Home: across[0],
    End: across.at(-1),
  }[key];
}

controls.addEventListener("input", () => {
  const query = new URLSearchParams();
  if (byId("filter").value) query.set("q", byId("filter").value);
  if (!viewButtons[0].checked) query.set("view", controls.elements.view.value);
  for (const box of peerBoxes) if (!box.checked) query.append("hide", box.value);
  go(String(query) && `?${query}`, location.hash, "replaceState");
});
controls.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(location.search, link.hash);
  panel.focus({ preventScroll: true });
});
grid.addEventListener("keydown", (event) => {
  const cell = event.target.closest("td");
  const link = cell && !event.altKey && neighbour(cell, event.key)?.querySelector("a");
  if (!link) return;
  event.preventDefault();
  moveTabStop(link);
  link.focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") go(location.search, "");
  if (event.key === "/" && event.target !== byId("filter")) {
    event.preventDefault();
    byId("filter").focus();
  }
});
byId("close").addEventListener("click", () => go(location.search, ""));
window.addEventListener("popstate", follow);
window.addEventListener("resize", fit);
matchMedia("print").addEventListener("change", () => sources.forEach(unpack));
window.addEventListener("beforeprint", () => sources.forEach(unpack));

for (const link of grid.querySelectorAll("tbody a")) link.tabIndex = -1;
grid.removeAttribute("tabindex");
follow();
