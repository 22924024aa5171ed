"use strict";
// The page is the same bytes on every day, so only the reader's clock can tell that it is old.
const old = document.getElementById("old");
if (old) old.hidden = new Date().toISOString().slice(0, 10) <= old.dataset.until;
