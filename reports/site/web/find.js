// Finds a name on a page, and opens what scrolls sideways at its latest part. Every page works without it.
// The pages may hold only short names, so a whole name that is typed is matched against their parts.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function fold(text) {
  text = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
  for (let i = 0; i < spellings.length; i += 2) text = text.replaceAll(spellings[i], spellings[i + 1]);
  return text.toLowerCase().replaceAll("'", "");
}

// The words of a name. One that was cut short keeps its mark: "m." or "mad…" or "陈*明".
const partsOf = name => fold(name.replace(/ \(.*?\)/g, "")).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(\.|\*[\p{L}]?)?/gu) ?? [];
const begins = (part, word) => part.startsWith(word);
function couldBe(part, word) {
  const [start, end] = part.split(/[.*]/);
  return begins(part, word) || (end !== undefined && word.startsWith(start) && (word.endsWith(end) || word.length <= 2));
}

// The most words that can each have a part of their own.
function paired(parts, [word, ...rest], fits) {
  if (word === undefined) return 0;
  const ways = parts.map((part, i) => (fits(part, word) ? 1 + paired(parts.filter((_, j) => j !== i), rest, fits) : 0));
  return Math.max(paired(parts, rest, fits), ...ways);
}

// How well a name fits what was typed. Only the best are shown, and 0 is no fit at all.
function likeness(name, words) {
  const parts = partsOf(name), joined = words.join("");
  if (paired(parts, words, begins) === words.length) return 5;
  if (!parts.some(part => /[.*]/.test(part))) return joined > "\u2e80" && parts.join("").includes(joined) ? 5 : 0; // a script without spaces
  if (parts.length === 1 && couldBe(parts[0], joined)) return 4;
  const most = paired(parts, words, couldBe), everyPart = most === parts.length, everyWord = most === words.length;
  return everyPart * 2 + everyWord || Number(parts.length > 1 && joined.startsWith(parts.join("").replaceAll(".", "")));
}

function narrow(seek) {
  const words = (fold(seek.querySelector("input").value).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, 6);
  const rows = all(".content tbody tr, .content li", seek.parentElement);
  const scoreOf = row => Math.max(0, ...all("a", row).map(link => likeness(link.firstChild.textContent, words)));
  const scores = rows.map(row => (words.length ? scoreOf(row) : 1)), best = scores.reduce((a, b) => Math.max(a, b), 0);
  rows.forEach((row, i) => (row.hidden = scores[i] < Math.max(1, best)));
  seek.querySelector("p").hidden = best > 0 || !words.length;
  seek.querySelector(".guess").hidden = best === 0 || best === 5 || !words.length;
}

function showLatest() {
  const page = document.querySelector("article:target") ?? document;
  for (const chart of all(".chart", page)) {
    // In a final most players have no game, so the chart opens at the last round that half of them played.
    const rows = all("tbody tr", chart), game = rows[rows.length >> 1] && all("td:has(small)", rows[rows.length >> 1]).pop();
    chart.scrollLeft = game ? game.offsetLeft + game.offsetWidth - chart.clientWidth : 0;
  }
  for (const part of all(".rounds [aria-current], .playing", page)) {
    part.parentElement.scrollLeft = part.offsetLeft - (part.matches("a") ? part.parentElement.clientWidth / 2 : 0);
  }
}

// What was typed goes on to the list of all players, without leaving the browser.
function takeOver() {
  const seek = (document.querySelector("article:target") ?? document).querySelector(".seek");
  const typed = handedOver ?? new URLSearchParams(location.hash.slice(1)).get("find");
  handedOver = undefined;
  if (!seek || !typed) return;
  seek.querySelector("input").value = typed;
  narrow(seek);
}

let handedOver;
for (const seek of all(".seek")) {
  const input = seek.querySelector("input"), onward = seek.querySelector("a");
  seek.hidden = false;
  input.addEventListener("input", () => narrow(seek));
  onward?.addEventListener("click", () => {
    if (seek.closest("article")) handedOver = input.value;
    else onward.hash = new URLSearchParams({ find: input.value });
  });
}
for (const arrive of [showLatest, takeOver]) {
  addEventListener("hashchange", arrive);
  addEventListener("load", arrive);
}
