"use strict";
const byId = (id) => document.getElementById(id);
const controls = byId("controls");
const panel = byId("panel");
const matrix = byId("matrix");
const rows = [...matrix.querySelectorAll(".row")];
const columnRule = document.head.appendChild(document.createElement("style"));
let hiddenColumns = [];
let opened = null;
let tabStop = null;

const shownCells = (row) => [...row.cells].filter((cell) => cell.cellIndex && !hiddenColumns.includes(cell.cellIndex + 1));

// The matrix is one stop for Tab; the arrow keys move inside it.
function moveTabStop(link) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = link;
  if (link) link.tabIndex = 0;
}

function inView(row, view) {
  return view === "all" || [row, ...shownCells(row)].some((element) => element.classList.contains(view));
}

function filter() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  hiddenColumns = [...controls.querySelectorAll("[name=peer]:not(:checked)")].map((box) => Number(box.value));
  columnRule.textContent = hiddenColumns.map((n) => `#matrix tr > :nth-child(${n}) { display: none }`).join("\n");
  for (const row of rows) {
    const category = row.parentElement.querySelector(".category")?.textContent ?? "";
    const text = `${row.cells[0].textContent} ${category}`.toLowerCase();
    row.hidden = !(words.every((word) => text.includes(word)) && inView(row, controls.elements.view.value));
  }
  for (const group of matrix.tBodies) group.hidden = !group.querySelector(".row:not([hidden])");
  const shown = rows.filter((row) => !row.hidden);
  const caveat = hiddenColumns.length ? "; stars and gaps still count every peer" : "";
  byId("shown").value = `${shown.length} of ${rows.length} rows${caveat}`;
  moveTabStop(shown[0]?.querySelector("a") ?? null);
}

function open(link) {
  opened?.removeAttribute("aria-current");
  opened = link;
  panel.hidden = !link;
  history.replaceState(null, "", link ? link.hash : location.pathname + location.search);
  if (!link) return;
  link.setAttribute("aria-current", "true");
  byId("proof").replaceChildren(...byId(link.hash.slice(1)).cloneNode(true).childNodes);
  moveTabStop(link);
  link.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function close() {
  const link = opened;
  open(null);
  link?.focus();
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

function openFromAddress() {
  const link = [...matrix.querySelectorAll("td a")].find((candidate) => candidate.hash === location.hash);
  if (link) open(link);
}

matrix.addEventListener("click", (event) => {
  const link = event.target.closest("td a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open(link);
});
matrix.addEventListener("keydown", (event) => {
  const cell = event.target.closest("td");
  const link = cell && !event.altKey && neighbour(cell, event.key)?.querySelector("a");
  if (!link) return;
  event.preventDefault();
  moveTabStop(link);
  link.focus();
  link.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (opened) open(link);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
  if (event.key === "/" && event.target !== byId("filter")) {
    event.preventDefault();
    byId("filter").focus();
  }
});
byId("close").addEventListener("click", close);
controls.addEventListener("input", filter);
controls.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("hashchange", openFromAddress);

for (const link of matrix.querySelectorAll("td a")) link.tabIndex = -1;
byId("grid").removeAttribute("tabindex");
document.body.classList.add("scripted");
controls.hidden = false;
filter();
openFromAddress();
