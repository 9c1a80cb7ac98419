// Sends each key to the desk's own entry line, in order, and shows what it answers.
// Without this, the form sends a field at a time.
"use strict";
(() => {
  const form = document.getElementById("desk"), box = form.elements.keys, bar = document.getElementById("offline");
  const controls = { Enter: "\r", Backspace: "\b", Escape: "\x1b", ArrowUp: "\x10", ArrowDown: "\x0e" };
  const buttons = { enter: "\r", next: "\x0e", escape: "\x1b" };
  let waiting = "", sending = false;

  function warn(text) {
    bar.textContent = text;
    bar.hidden = !text;
  }

  async function send(keys) {
    const request = new AbortController(), timer = setTimeout(() => request.abort(), 8000);
    try {
      const body = new URLSearchParams({ state: form.elements.state.value, keys });
      const reply = await fetch(form.action, { method: "POST", body, signal: request.signal });
      return { ok: reply.ok, text: await reply.text() };
    } finally {
      clearTimeout(timer);
    }
  }

  async function press(keys) {
    waiting += keys;
    if (sending) return;
    for (sending = true; waiting; ) {
      // A request ends with the first key that could take a game or save one, so sending it again is harmless.
      const [keys] = waiting.match(/^[^\r+sS*]{0,40}.?/su);
      try {
        const reply = await send(keys);
        if (!reply.ok) {
          waiting = "";
          warn(reply.text);
          break;
        }
        const page = new DOMParser().parseFromString(reply.text, "text/html");
        for (const id of ["line", "lately"]) document.getElementById(id).replaceWith(page.getElementById(id));
        waiting = waiting.slice(keys.length);
        warn("");
      } catch {
        warn("Not connected. Your keys are kept, and are saved once the Wi-Fi is back. Keep this page open.");
        await new Promise(resume => setTimeout(resume, 1000));
      }
    }
    sending = false;
  }

  // Text comes through the box, so that accents and on-screen keyboards work.
  function takeText() {
    const text = box.value;
    box.value = "";
    press(text);
  }
  box.addEventListener("input", event => event.isComposing || takeText());
  box.addEventListener("compositionend", takeText);
  addEventListener("keydown", event => {
    if (event.ctrlKey || event.metaKey || event.key === "Tab" || event.target.closest("a, button")) return;
    box.focus();
    if (!controls[event.key] || event.isComposing) return;
    event.preventDefault();
    press(controls[event.key]);
  });
  form.addEventListener("submit", event => {
    event.preventDefault();
    takeText();
    press(buttons[event.submitter?.name ?? "enter"]);
    box.focus();
  });
  addEventListener("beforeunload", event => waiting && event.preventDefault());
})();
