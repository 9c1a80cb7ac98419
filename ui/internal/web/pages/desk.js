// Shows the game as its table is typed, and keeps each slip in the browser until the desk has answered it.
// Without this, the form is sent as it is and the desk finds the game.
"use strict";
(() => {
  const byId = id => document.getElementById(id);
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const form = byId("desk"), field = form.elements, scores = [field.score1, field.score2];
  let view = JSON.parse(byId("view").textContent);

  // What must outlive a reload. Storage throws where a browser has it switched off or full.
  const prefix = `desk ${form.dataset.storage} `;
  const stored = new Map();
  let durable = true;
  function store(key, value) {
    value ? stored.set(key, value) : stored.delete(key);
    try {
      value ? localStorage.setItem(prefix + key, JSON.stringify(value)) : localStorage.removeItem(prefix + key);
    } catch {
      durable = false;
    }
  }
  // Another tab may have left slips behind.
  function load() {
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) stored.set(key.slice(prefix.length), JSON.parse(localStorage[key]));
    } catch {
      durable = false;
    }
  }
  load();

  // The rounds in hand. Only the typist changes them, and each tab keeps its own through a reload.
  const hand = history.state ?? stored.get("hand") ?? {};
  function showHands() {
    const options = ({ field, rounds }) => rounds.map(n => make("option", { value: n, selected: n === hand[field] }, `Round ${n}`));
    for (const { field, round, rounds } of view.hands ?? []) hand[field] = Math.min(hand[field] ?? round, rounds.length);
    if (shown.hand !== (shown.hand = JSON.stringify(hand))) {
      store("hand", { ...hand });
      history.replaceState(hand, "");
    }
    showIfChanged("hands", (view.hands ?? []).map(h => [h.field, h.division, h.rounds, hand[h.field]]), () =>
      view.hands?.map(h => make("label", {}, h.division, make("select", { name: h.field, ariaLabel: `Round in hand ${h.division}` }, ...options(h))))
      ?? [make("b", {}, view.dropsIn ? "Type the game's number, or a name" : "Nothing is paired yet")]);
    const fresh = (view.hands ?? []).every(h => h.round === hand[h.field]);
    byId("spent").textContent = fresh ? view.spent : "";
    Object.assign(byId("go-on"), { hidden: !fresh || !view.goOn, textContent: view.goOnLabel, className: view.spent ? "" : "plain" });
  }
  function takeHand(rounds) {
    Object.assign(hand, rounds);
    settledAt = Date.now() + settling;
    showHands();
    find();
    refresh();
  }

  const shown = {};
  function showIfChanged(id, content, build) {
    if (shown[id] === (shown[id] = JSON.stringify(content))) return;
    byId(id).replaceChildren(...build());
  }

  // Finding the game. Keys that this cannot match are put to the desk, which takes only what is beyond doubt.
  const fold = text => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  const lateWord = /^ *w *([12])( *\p{L}.*| +\d.*)?$/iu;
  let found = [], unknown = false;
  function match(text) {
    const [, typedRound, keys] = text.trim().match(/^(?:(\d+) *\/ *)?(.*)$/s), number = keys.match(/^[#*] *(\d+)$/)?.[1], typed = fold(keys);
    const means = player => (number ? player.number === +number : typed.length && typed.every(word => player.words.some(own => own.startsWith(word))));
    // In a drop-in evening a number is that of any game. A name means the open games, or else the last.
    const inHand = game => !game.hand || game.round === hand[game.hand];
    const inReach = game => (typedRound ? game.round === +typedRound : inHand(game) || (game.round < hand[game.hand] && !game.result));
    const passed = (game, seat) => !game.hand && game.result && view.games.some(other =>
      !other.hand && other.division === game.division && (!other.result || other.round > game.round) && other.players.some(player => player.name === game.players[seat].name));
    const all = (view.games ?? []).filter(inReach).sort((a, b) => b.round - a.round).flatMap(game => {
      const seats = /^\d+$/.test(keys) ? (game.table === +keys || game.former?.includes(+keys) ? [0] : []) : [0, 1].filter(seat => means(game.players[seat]) && !passed(game, seat));
      return seats.map(seat => ({ game, seat }));
    });
    // With its round, a key may also mean a game that this page does not have.
    if (typedRound && !/^\d+$/.test(keys)) return { choices: [] };
    const named = all.filter(({ game, seat }) => game.players[seat].words.join() === typed.join()), choices = named.length ? named : all;
    return { choices, sure: choices.length === 1 && (typedRound || inHand(choices[0].game)) };
  }
  async function find() {
    const keys = field.keys.value, turn = {};
    unknown = false;
    offer(match(keys));
    if (found.length || !keys.trim() || lateWord.test(keys)) return (find.turn = undefined);
    find.turn = turn;
    const { status, body } = await ask(`${form.action}/games?${new URLSearchParams({ ...hand, keys })}`);
    if (status !== 200 || find.turn !== turn) return;
    unknown = !body.choices.length;
    offer(body);
  }
  function offer({ choices, sure }) {
    found = choices.map(({ game, seat }) => ({ game, players: [game.players[seat], game.players[1 - seat]] }));
    const prompt = found.length ? make("option", { value: "none" }, found.length > 1 ? `Choose: ${found.length} games` : "Choose the game")
      : make("option", { value: unknown ? "none" : "" }, unknown ? "No such game" : field.keys.value ? "…" : view.dropsIn ? "Type its number" : "Type its table");
    field.game.replaceChildren(...(sure ? [] : [prompt]), ...found.map(({ game, players }) => make("option", { value: players[0].game },
      `${game.division} ${game.place.replace("Round ", "R")}: ${players[0].name} v ${players[1].name}`)));
    echo();
  }
  const place = game => `${game.place}${game.division && ` (${game.division})`}`;
  const chosen = () => found.find(({ players }) => players[0].game === field.game.value);
  const names = () => chosen()?.players.map(player => player.name) ?? ["First player", "Second player"];

  const latest = game => view.games?.find(now => now.players[0].game === game.players[0].game) ?? game;

  function echo() {
    const [first, second] = names(), game = chosen()?.game, typed = scores.map(score => (/^ *-?\d+ *$/.test(score.value) ? +score.value : NaN));
    scores.forEach((score, i) => (score.labels[0].textContent = names()[i]));
    for (const name of form.querySelectorAll("[data-player]")) name.textContent = game ? names()[name.dataset.player] : ["1st", "2nd"][name.dataset.player];
    const result = game && latest(game).result;
    const starts = chosen()?.players.map(player => player.handicap) ?? [0, 0], after = starts[0] + starts[1] ? ", with the handicap" : "";
    const margin = typed[0] + starts[0] - typed[1] - starts[1], odd = typed.find(score => score < view.usualScores[0] || score > view.usualScores[1]);
    const verdict = margin > 0 ? `${first} wins by ${margin}${after}.` : margin < 0 ? `${second} wins by ${-margin}${after}.` : margin === 0 ? `A tie${after}.` : "";
    const caution = result ? `Already entered: ${result}.`
      : previous && lateWord.test(field.keys.value) ? "Words for the slip just typed."
      : unknown ? "No game found. Check the table and the round, or this waits in the inbox."
      : !game && field.keys.value ? (found.some(({ game }) => game.former) ? "Tables were changed: choose the game by its names." : found.length ? "Choose the game, or this waits in the inbox." : "Not on this page's list. The desk will look for it.")
      : odd !== undefined && verdict ? `${odd} is an unusual score.` : "";
    byId("echo").replaceChildren(make("b", { className: "caution" }, caution), " ", game ? verdict : "");
  }

  // Slips. Each is stored before it is sent, and sent until it is answered.
  const slips = () => [...stored].filter(([key]) => key !== "hand").map(([, slip]) => slip).sort((a, b) => a.at - b.at);
  const unsent = () => slips().filter(slip => !slip.answer);
  // last is the slip just made. It can be confirmed by key only until the next is begun.
  let last;
  // previous is the same slip, until the next is made.
  let previous;
  function add(fields, text) {
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), n => n.toString(36)).join("");
    last = { id, at: Math.max(Date.now(), (slips().at(-1)?.at ?? 0) + 1), fields: { ...fields, slip: id }, text };
    store(id, (previous = last));
    for (const old of slips().filter(slip => slip.answer?.verdict).slice(0, -8)) store(old.id, null);
    showSlips();
    send();
  }
  function confirm(slip) {
    add({ ...slip.fields, sure: "on" }, slip.text);
    field.keys.focus();
  }
  // A count of bingos goes before any word, where it cannot be taken for a score.
  function withWords(old, more) {
    const count = text => text.match(/^ *\d*/)[0].trim(), named = text => text.replace(/^[ ,\d]*/, "").trim();
    return [count(more) || count(old), named(old), named(more) === named(old) ? "" : named(more)].filter(Boolean).join(", ");
  }
  function addWord([, player, word = ""]) {
    form.reset();
    add({ ...previous.fields, amends: previous.id, ["word" + player]: withWords(previous.fields["word" + player] ?? "", word) }, `${previous.text}, ${word.trim()}`);
  }

  // A slip that is reopened keeps its game. Any other that its keys now mean can be chosen.
  function reopen(slip) {
    form.reset();
    for (const [name, value] of Object.entries(slip.fields)) {
      if (name.startsWith("forfeit")) field[name].checked = true;
      else if (name !== "game") field[name].value = value;
    }
    const others = match(field.keys.value).choices.filter(({ game, seat }) => game.players[seat].game !== slip.fields.game);
    unknown = !slip.choice && !others.length;
    offer({ choices: slip.choice ? [slip.choice, ...others] : others, sure: !!slip.choice });
    goTo(slip.confirm ? scores[0] : field.keys);
  }

  form.addEventListener("submit", event => {
    event.preventDefault();
    const fields = { ...Object.fromEntries(new FormData(form)), ...hand }, [first, second] = names(), game = chosen()?.game;
    const extras = ["forfeit1", "forfeit2", "starts", "word1", "word2", "stray"].filter(name => fields[name]);
    if (!fields.score1 !== !fields.score2 || (!fields.score1 && !extras.length)) return goTo(scores.find(score => !score.value));
    const said = fields.score1 ? `${first} ${fields.score1}–${fields.score2} ${second}` : `${first} v ${second}`;
    const forfeits = [first, second].filter((_, i) => fields[`forfeit${i + 1}`]).map(name => `${name} forfeits`);
    form.reset();
    field.keys.focus();
    add(fields, `${game ? place(game) : `“${fields.keys}”`}: ${[said, ...forfeits, fields.word1, fields.word2].filter(Boolean).join(", ")}`);
  });
  form.addEventListener("reset", () => {
    field.amends.value = field.stray.value = field.keys.value = "";
    for (const select of byId("hands").querySelectorAll("select")) for (const option of select.options) option.defaultSelected = option.selected;
    scores.forEach(score => (score.value = ""));
    find();
  });

  function warn(text) {
    Object.assign(byId("offline"), { textContent: text, hidden: !text });
  }
  async function ask(address, options) {
    const request = new AbortController(), timer = setTimeout(() => request.abort(), 8000);
    try {
      const reply = await fetch(address, { ...options, headers: { Accept: "application/json" }, signal: request.signal });
      return { status: reply.status, body: reply.ok ? await reply.json() : await reply.text() };
    } catch {
      return { status: 0, body: durable ? "Not connected. Go on: your slips are kept, and are sent when the Wi-Fi is back."
        : "Not connected. Your slips are sent when the Wi-Fi is back, if you keep this page open." };
    } finally {
      clearTimeout(timer);
    }
  }

  let sending = false;
  async function send() {
    if (sending) return;
    sending = true;
    load();
    for (let slip; (slip = unsent()[0]); ) {
      const { status, body } = await ask(form.action, { method: "POST", body: new URLSearchParams(slip.fields) });
      if (status !== 200 && status !== 400 && status !== 413) {
        warn(body);
        break;
      }
      slip.answer = status === 200 ? body : { heading: "Not taken: tell the director", text: slip.text, why: body };
      slip.answeredAt = Date.now();
      store(slip.id, slip);
      if (last?.id === slip.id) last = slip;
      showSlips();
    }
    sending = false;
    if (!unsent().length) refresh();
  }

  // viewAt is when the view was asked for.
  let asked = 0, viewAt = 0;
  async function refresh() {
    const turn = ++asked, at = Date.now(), { status, body } = await ask(`${form.action}/games?${new URLSearchParams(hand)}`);
    if (turn !== asked) return;
    warn(status === 200 ? "" : body);
    if (status !== 200) return;
    [view, viewAt] = [body, at];
    showView();
  }

  function showView() {
    showHands();
    byId("still-open").textContent = view.stillOpen;
    found.length || field.amends.value || scores.some(score => score.value) ? echo() : find(); // a game that is on show stays
    showSlips();
  }

  // A button that has just appeared or moved does nothing, since the finger over it was going elsewhere.
  const settling = 700;
  let settledAt = 0;
  const button = (label, className, run) => make("button", { type: "button", className, onclick: () => Date.now() >= settledAt && run() }, label);
  const choices = slip => [...(slip.confirm ? [button(slip.confirm, "", () => confirm(slip))] : []), button("Change it", "plain", () => reopen(slip))];
  function line({ text, answer, answeredAt }) {
    const saved = /saved$/.test(answer?.verdict), scored = answer?.choice && /–|forfeit/.test(answer.text);
    const undone = saved && scored && viewAt > answeredAt && view.games?.includes(latest(answer.choice.game)) && !latest(answer.choice.game).result;
    const heading = undone ? "Undone by the director" : answer?.heading ?? "Not sent yet";
    return [make("b", { className: saved && !undone ? "" : "caution" }, `${heading}.`), ` ${answer?.text ?? text}. ${answer?.why ?? ""}`];
  }
  const question = () => (last?.answer?.verdict === "set aside" ? last.answer : undefined);

  function showSlips() {
    const recent = slips().reverse(), before = shown.choices + shown.waiting;
    const amended = new Set(recent.map(slip => slip.fields.amends)), waiting = (view.waiting ?? []).filter(slip => !amended.has(slip.id));
    const listed = recent.filter(slip => slip.answer?.verdict !== "set aside");
    showIfChanged("choices", question(), () => (question() ? choices(question()) : []));
    showIfChanged("waiting", waiting, () => (waiting.length ? [make("h4", {}, "In the director's inbox")] : []).concat(waiting.map(slip =>
      make("div", { className: "card warn" }, make("b", {}, slip.text), make("p", {}, slip.why), make("p", { className: "actions" }, ...choices(slip))))));
    if (`${shown.choices + shown.waiting}` !== `${before}`) settledAt = Date.now() + settling;
    byId("last").replaceChildren(...(recent[0] && (last || listed[0] === recent[0]) ? line(recent[0]) : []));
    byId("log").replaceChildren(...(listed.length ? [make("h4", {}, "Your last slips")] : []), ...listed.map(slip => make("p", {}, ...line(slip))));
  }

  // Keys, for a laptop: those of the director's entry line.
  function goTo(input) {
    input.focus();
    input.select();
  }
  function enter(input) {
    const at = scores.indexOf(input), forfeit = input.value.match(/^ *[f/] *([123]) *$/i), word = input.value.match(/^ *(-?\d*) *w *([12]?)(.+)$/i);
    if (input === field.keys && previous && lateWord.test(input.value)) return addWord(input.value.match(lateWord));
    if (at < 0) return input === field.keys ? input.value.trim() && goTo(scores[0]) : form.requestSubmit();
    if (forfeit) {
      [field.forfeit1.checked, field.forfeit2.checked, input.value] = [forfeit[1] !== "2", forfeit[1] !== "1", ""];
    } else if (word) {
      const words = field["word" + word[2]] ?? field.stray;
      [input.value, words.value] = [word[1], withWords(words.value, word[3])];
      if (at === 0 || !input.value) return echo();
    }
    at === 0 && input.value ? goTo(scores[1]) : form.requestSubmit();
  }
  function cycle(by) {
    field.game.selectedIndex = (field.game.selectedIndex + by + field.game.length) % field.game.length;
    echo();
  }
  const findingKeys = {
    ArrowDown: () => cycle(1), ArrowUp: () => cycle(-1), "]": () => byId("go-on").hidden || takeHand(view.goOn),
    "+": () => (field.keys.value ? cycle(1) : question()?.confirm && confirm(question())),
    "=": () => field.keys.value || (question()?.confirm && confirm(question())),
  };
  form.addEventListener("keydown", event => {
    const input = event.target;
    if (event.isComposing || event.ctrlKey || event.metaKey || !input.matches("input, #game")) return;
    if (event.key === "Enter") input === field.game ? goTo(scores[0]) : enter(input);
    else if (event.key === "Escape") byId("erase").click();
    else if (input === field.keys && findingKeys[event.key]) findingKeys[event.key]();
    else if (event.key === "Backspace" && input === field.keys && !input.value && question()) reopen(question());
    else if (event.key === "Backspace" && scores.includes(input) && !input.value) (input === scores[1] ? scores[0] : field.keys).focus();
    else if (/^[sS*]$/.test(event.key) && scores.includes(input) && /^-?\d*$/.test(input.value)) {
      const second = chosen() && chosen().players[0] !== chosen().game.players[0] ? "1" : "2";
      field.starts.value = field.starts.value ? 3 - field.starts.value : second;
    } else return;
    event.preventDefault();
  });
  form.addEventListener("input", event => {
    if (event.target.closest("#hands")) return takeHand({ [event.target.name]: +event.target.value });
    last = undefined;
    event.target === field.keys ? find() : echo();
    showSlips();
  });
  // A slip typed with the keyboard elsewhere goes to the form all the same.
  addEventListener("keydown", event => {
    if (/^[\p{L}\p{N}#*]$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.target.matches("input:not([type=checkbox], [type=radio]), #game")) {
      (scores.find(score => field.keys.value && !score.value) ?? field.keys).focus();
    }
  });
  for (const radio of field.starts) {
    radio.parentElement.onpointerdown = () => (radio.wasChecked = radio.checked);
    radio.onclick = () => radio.wasChecked && (radio.checked = radio.wasChecked = false);
  }
  byId("go-on").onclick = () => {
    if (Date.now() >= settledAt) takeHand(view.goOn);
    field.keys.focus();
  };
  byId("erase").onclick = () => field.keys.focus();
  byId("letters").onclick = ({ target }) => {
    const letters = target.textContent === "abc";
    target.textContent = letters ? "123" : "abc";
    for (const input of [field.keys, ...scores]) input.inputMode = letters ? "text" : "numeric";
    field.keys.focus();
  };

  field.game.hidden = byId("letters").hidden = false;
  addEventListener("beforeunload", event => !durable && unsent().length && event.preventDefault());
  addEventListener("online", send);
  setInterval(() => document.hidden || send(), 2000);
  showView();
  send();
})();
