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
const ids = JSON.parse(byId("ids").textContent);

// In a large table a cell links to its row's own page, for visitors without scripts. Here it opens the panel instead.
for (const link of grid.querySelectorAll("td a[id]")) {
  link.setAttribute("href", `#${link.id}`);
  link.removeAttribute("id");
}
for (const tag of grid.querySelectorAll(".tag")) tag.setAttribute("href", tag.closest("tr").querySelector("td a").hash);

const searchText = rows.map((row) => {
  const category = row.parentElement.querySelector(".category")?.textContent ?? "";
  return `${row.cells[0].textContent} ${category} ${row.querySelector("td a").hash.slice(5)}`.toLowerCase();
});
const loading = new Map();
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
  if (columnRules.textContent !== text) {
    columnRules.textContent = text;
    for (const heading of grid.querySelectorAll(".category th")) heading.colSpan = peerBoxes.length + 2 - hidden.length;
  }
  return peerBoxes.filter((box) => !box.checked).map((box) => box.parentElement.textContent);
}

function filter() {
  const query = new URLSearchParams(location.search);
  const view = viewButtons.find((button) => button.value === query.get("view")) ?? viewButtons[0];
  view.checked = true;
  const typed = query.get("q") ?? "";
  if (byId("filter").value !== typed) byId("filter").value = typed;
  for (const box of peerBoxes) box.checked = !query.getAll("hide").includes(box.value);
  const hidden = hideColumns();
  const caveat = hidden.length ? " Stars and gaps still count every product." : "";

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
  const limits = [
    typed && `only those with the words “${typed}”`,
    view.dataset.kind && `only the view “${view.parentElement.textContent}”`,
    hidden.length && `without ${hidden.join(", ")}`,
  ].filter(Boolean);
  byId("narrowed").hidden = !limits.length;
  byId("narrowed").textContent = `This table is filtered. It shows ${shown.length} of ${rows.length} features: ${limits.join("; ")}.${caveat}`;
  moveTabStop(shown[0]?.querySelector("td a"));
  fit();
}

// A table that fits scrolls with the page. A wider one scrolls in its own frame, which keeps its headings in view.
function fit() {
  byId("wide").hidden = grid.classList.toggle("fits", byId("matrix").offsetWidth <= grid.clientWidth);
  if (getComputedStyle(byId("legend")).position === "sticky") byId("legend").open = true;
}

// The table is one stop for Tab; the arrow keys move inside it.
function moveTabStop(link) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = link;
  if (link) link.tabIndex = 0;
}

// Fills a row's section, if its evidence is in a file of its own. It is left empty if the file cannot be loaded.
function load(section) {
  if (!loading.has(section)) {
    const script = Object.assign(document.createElement("script"), { src: `${section.dataset.file}.js?${ids.build}` });
    const loaded = new Promise((done) => (script.onload = script.onerror = done)).then(() => {
      section.innerHTML = script.evidence ?? "";
      script.remove();
      if (!script.evidence) loading.delete(section);
    });
    loading.set(section, loaded);
    document.head.append(script);
  }
  return loading.get(section);
}

async function fillPanel(link) {
  const section = sources[rows.indexOf(link.closest("tr"))];
  const proof = byId("proof");
  if (!section.firstChild) {
    proof.textContent = "Loading the evidence…";
    await load(section);
    if (link !== opened) return;
  }
  if (!section.firstChild) {
    const page = Object.assign(document.createElement("a"), { href: `${section.dataset.file}.html`, text: "Open its page." });
    return proof.replaceChildren("The evidence could not be loaded. ", page);
  }
  proof.innerHTML = section.firstElementChild.outerHTML + section.children[link.parentElement.cellIndex].innerHTML;
  proof.querySelector("h3").ariaLevel = 2;
  proof.querySelector("h4").ariaLevel = 3;
}

// The cell that the address names. A row or a peer may have been renamed since the link was shared.
function linkedCell() {
  const [kind, row, peer] = location.hash.replace(/%3A/gi, ":").split(":");
  const present = (names, name) => (Object.hasOwn(names, name) ? names[name] : name);
  const hash = [kind, present(ids.rows, row), present(ids.peers, peer)].filter(Boolean).join(":");
  return grid.querySelector(`td a[href="${CSS.escape(hash)}"]`);
}

const isVisible = (link) => !link.closest("tr").hidden && isShown(link.parentElement);

function reveal() {
  fit();
  if (!opened) return byId("gone").hidden || byId("gone").focus();
  if (!grid.classList.contains("fits")) grid.scrollIntoView({ block: "nearest" });
  opened.scrollIntoView({ block: "nearest", inline: "nearest" });
  panel.scrollTop = 0;
  panel.focus({ preventScroll: true });
}

function showEvidence(link) {
  const before = opened;
  before?.removeAttribute("aria-current");
  opened = link;
  panel.hidden = !opened;
  if (opened) {
    opened.setAttribute("aria-current", "true");
    moveTabStop(opened);
    fillPanel(opened);
  }
  reveal();
  if (!opened && before && isVisible(before) && byId("gone").hidden) before.focus();
}

function follow() {
  if (filtered !== location.search) filter();
  filtered = location.search;
  const link = linkedCell();
  // The cell matters more than a filter that hides it.
  if (link && !isVisible(link)) return go("", location.hash, "replaceState");
  byId("gone").hidden = Boolean(link) || !/^#(cell|row)(:|%3A)/i.test(location.hash);
  // Otherwise Back would scroll away from the cell again.
  history.scrollRestoration = link ? "manual" : "auto";
  if (link !== opened || !byId("gone").hidden) showEvidence(link);
}

function go(search, hash, how = "pushState") {
  if (search !== location.search || hash !== location.hash) history[how](null, "", location.pathname + search + hash);
  follow();
}

async function printWithEvidence() {
  await Promise.all([...sources].filter((section) => !section.hidden).map(load));
  print();
}

// Paper cannot be unfolded.
function prepareForPrint() {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
  if (byId("partial")) byId("partial").hidden = [...sources].every((section) => section.hidden || section.firstChild);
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
  const search = String(query) && `?${query}`;
  history.replaceState(null, "", location.pathname + search + location.hash);
  filter();
  filtered = location.search;
  go(location.search, opened && isVisible(opened) ? location.hash : "", "replaceState");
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
window.addEventListener("beforeprint", prepareForPrint);
// After loading, a browser moves the focus and the view to the address's target, which is not the panel.
window.addEventListener("load", () => setTimeout(reveal));
byId("print")?.addEventListener("click", printWithEvidence);
byId("print")?.removeAttribute("hidden");

for (const link of grid.querySelectorAll("tbody a")) link.tabIndex = -1;
grid.removeAttribute("tabindex");
follow();
