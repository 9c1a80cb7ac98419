// A station of the word judge. It has its own keys, since a tablet's would suggest words and mark the unknown ones.
"use strict";
(() => {
  const byId = id => document.getElementById(id), body = document.body, form = byId("form"), field = byId("words");
  if (!form) return;
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const prompt = byId("say").textContent, touch = matchMedia("(pointer: coarse)").matches;
  // While a verdict is asked for or shown, the words cannot change.
  let state = "typing", timer;

  function show() {
    const words = field.value.split(" ");
    if (state !== "typing" && words.at(-1) === "") words.pop();
    byId("rack").replaceChildren(...words.map(word => make("p", {}, ...[...word].map(letter => make("b", {}, letter)))));
    byId("rack").style.setProperty("--across", Math.max(8, ...words.map(word => word.length + 1)));
    byId("rack").style.setProperty("--down", Math.max(2, words.length));
    body.className = state;
  }

  function clearAfter(seconds) {
    clearTimeout(timer);
    timer = setTimeout(clear, seconds * 1000);
  }

  function clear() {
    clearTimeout(timer);
    [state, field.value, byId("say").textContent, byId("problem").textContent] = ["typing", "", prompt, ""];
    show();
  }

  function edit(change) {
    if (state === "asking") return;
    if (state !== "typing") clear();
    field.value = change(field.value).slice(0, field.maxLength);
    byId("problem").textContent = "";
    clearAfter(body.dataset.idle);
    show();
  }
  const type = letter => edit(words => words + letter.toUpperCase());
  const erase = () => state === "typing" && edit(words => words.slice(0, -1));
  const cancel = () => state !== "asking" && clear();
  const nextWord = () => state === "typing" && edit(words => (words ? words.trimEnd() + " " : ""));

  async function ask() {
    if (state !== "typing" || !field.value.trim()) return;
    clearTimeout(timer);
    state = "asking";
    show();
    const request = new AbortController();
    setTimeout(() => request.abort(), 10000);
    let problem = "The laptop did not answer, so there is no verdict. Try again, or call the director.";
    try {
      const reply = await fetch(form.action, { method: "POST", body: new URLSearchParams({ words: field.value }), headers: { Accept: "application/json" }, signal: request.signal });
      if (reply.ok) {
        const { acceptable, list } = await reply.json();
        [state, byId("list").textContent, byId("problem").textContent] = [acceptable ? "yes" : "no", list, ""];
        byId("say").textContent = `The play is ${acceptable ? "" : "not "}acceptable`;
        clearAfter(body.dataset.verdict);
        return show();
      }
      problem = reply.status === 404 ? "This station has been withdrawn, so there is no verdict. Please call the director." : await reply.text();
    } catch {
      // The words stay, to be tried again.
    }
    [state, byId("problem").textContent] = ["typing", problem];
    clearAfter(body.dataset.idle);
    show();
  }

  // Enter goes on to the next word, as in other judges. If it gave the verdict, it would tell on the first word alone.
  addEventListener("keydown", press => {
    if (press.ctrlKey || press.metaKey || (press.repeat && press.key !== "Backspace")) return;
    const action = {
      Tab: ask, Enter: field.value.endsWith(" ") ? ask : nextWord, " ": nextWord, ",": nextWord, Backspace: erase, Escape: cancel,
    }[press.key] ?? (/^\S$/u.test(press.key) && (() => type(press.key)));
    if (!action) return;
    press.preventDefault();
    action();
  });
  form.addEventListener("submit", submit => {
    submit.preventDefault();
    ask();
  });

  const key = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);
  const letters = row => [...row].map(letter => key(letter, () => type(letter)));
  byId("keys").append(make("p", {}, ...letters("QWERTYUIOP")), make("p", {}, ...letters("ASDFGHJKL")),
    make("p", {}, ...letters("ZXCVBNM"), key("⌫", erase, "wide")),
    make("p", {}, key("Clear", cancel, "wide"), key("Next word", nextWord, "wide"), byId("ask")));
  byId("ask").setAttribute("form", "form");
  if (!touch) form.append(byId("ask"));
  byId("keys").hidden = !touch;
  byId("how").textContent = touch ? "Both players check the spelling." : "Space or Enter between words. Both players check the spelling, and then Tab gives the verdict.";
  field.hidden = true;
  field.required = false;

  const whole = byId("whole"), offerWhole = () => (whole.hidden = !document.fullscreenEnabled || !!document.fullscreenElement);
  whole.onclick = () => document.documentElement.requestFullscreen();
  addEventListener("fullscreenchange", offerWhole);
  offerWhole();
  show();
})();
