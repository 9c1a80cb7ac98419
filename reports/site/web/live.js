// Keeps a page current, counts the clock down and remembers "me". Every page works without it.
(() => {
  const byId = id => document.getElementById(id);
  const { event, served, still } = document.body.dataset;
  const isServed = served !== undefined;

  // Storage throws where a browser has it switched off.
  const me = page => {
    try {
      if (page) localStorage.setItem("me " + event, page);
      return localStorage.getItem("me " + event);
    } catch {
      return null;
    }
  };
  let clockError = 0;

  function countDown() {
    for (const clock of all("[data-ends]")) {
      const left = Math.ceil((clock.dataset.ends - Date.now() - clockError) / 1000);
      clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time";
    }
  }

  function dress() {
    const mine = me(byId("own")?.dataset.me), pick = byId("pick");
    if (mine && !isServed) byId("me")?.setAttribute("href", mine);
    if (pick) pick.hidden = mine === pick.dataset.page;
    for (const row of all(".content :is(tbody tr, li, .bout p)")) {
      row.classList.toggle("me", all("a", row).some(link => link.getAttribute("href") === mine));
    }
    all(".seek").forEach(narrow);
    countDown();
  }

  // Only what has changed is replaced, so a tap or a keyboard is not lost, and what was typed, opened or scrolled stays.
  const sources = new WeakMap();
  const noteSource = node => sources.set(node, node.outerHTML ?? node.textContent);
  for (const part of all("[data-live]")) part.childNodes.forEach(noteSource);
  function update(part, fresh) {
    const old = [...part.childNodes];
    const nodes = [...fresh.childNodes].map(node => {
      noteSource(node);
      const same = old.findIndex(kept => sources.get(kept) === sources.get(node));
      return same < 0 ? node : old.splice(same, 1)[0];
    });
    for (const gone of old) gone.remove();
    nodes.forEach((node, i) => part.childNodes[i] === node || part.insertBefore(node, part.childNodes[i] ?? null));
  }

  // A change that would take away the form being filled in waits until the player has sent it, or has stopped.
  let typing, postponed;
  byId("own")?.addEventListener("input", input => (typing = { card: input.target.closest("#own > *"), until: Date.now() + 20000 }));
  function show(html) {
    const page = new DOMParser().parseFromString(html, "text/html"), buttons = ownButtons();
    clearTimeout(postponed);
    if (typing?.until > Date.now() && !all("#own > *", page).some(card => card.outerHTML === sources.get(typing.card))) {
      postponed = setTimeout(show, 1000, html);
      return;
    }
    const typed = all("[data-live] input[id]").filter(input => input.value !== input.defaultValue || input === document.activeElement);
    const focused = document.activeElement?.id, opened = all("[data-live] details[id][open]"), scrolled = all(".scroll").map(box => [box.scrollLeft, box.scrollTop]);
    document.title = page.title;
    for (const fresh of all("[data-live]", page)) for (const part of all(`[data-live="${fresh.dataset.live}"]`)) update(part, fresh);
    all(".scroll").forEach((box, i) => ([box.scrollLeft, box.scrollTop] = scrolled[i] ?? [0, 0]));
    for (const old of opened) byId(old.id)?.setAttribute("open", "");
    for (const old of typed) {
      const input = byId(old.id);
      if (!input || input === old) continue;
      input.value = old.value;
      input.closest("details")?.setAttribute("open", "");
      if (old.id === focused) input.focus();
    }
    dress();
    for (const [place, button] of ownButtons()) {
      const was = buttons.get(place);
      if (!was || (was !== button && was.classList.contains("settling"))) settle(button);
    }
  }

  // A button that has just appeared or moved does nothing for a moment, since the finger over it was going elsewhere.
  const ownButtons = () => new Map(all("#own button").map(button => [`${Math.round(button.getBoundingClientRect().top)} ${button.textContent}`, button]));
  function settle(button) {
    button.classList.add("settling");
    clearTimeout(button.settled);
    button.settled = setTimeout(() => button.classList.remove("settling"), 1200);
  }

  function warn(text) {
    byId("offline").textContent = text;
    byId("offline").hidden = !text;
  }
  let heard = new Date();
  const lost = () => `Not connected since ${heard.toTimeString().slice(0, 5)}, so this may be out of date.${isServed ? " Check the Wi-Fi." : ""}`;

  // The hall's server holds a request until the page changes. Any other is asked now and then.
  let following;
  async function follow() {
    following?.abort();
    if (document.hidden || still !== undefined) return;
    const { signal } = (following = new AbortController());
    const pause = seconds => new Promise(resume => setTimeout(resume, seconds * 1000));
    for (let version, failures = 0; !signal.aborted; ) {
      const request = new AbortController(), abort = () => request.abort(), timer = setTimeout(abort, version ? 35000 : 10000);
      signal.onabort = abort;
      try {
        const how = version ? { cache: "no-store", headers: { "If-None-Match": version, Prefer: "wait=25" } } : { cache: "no-cache" };
        const reply = await fetch(location.href, { ...how, signal: request.signal });
        if (reply.status === 404) {
          // It may come back: a web space has no page while one is replaced, and a round can be paired again.
          version = undefined;
          warn("This page is not here just now. It will show again if it comes back.");
          await pause(isServed ? 3 : 10);
          continue;
        }
        if (!reply.ok && reply.status !== 304) throw new Error(reply.statusText);
        // A cache on the way to a published site would give an old date.
        if (isServed) clockError = Date.parse(reply.headers.get("Date")) + 500 - Date.now() || 0;
        if (reply.ok) show(await reply.text());
        warn("");
        failures = 0;
        heard = new Date();
        if (!(version = isServed && reply.headers.get("ETag"))) await pause(20);
      } catch {
        if (signal.aborted) return;
        version = undefined;
        if (++failures > 1) warn(lost());
        await pause(Math.min(failures, 5) * (0.5 + Math.random()));
      } finally {
        clearTimeout(timer);
      }
    }
  }

  // A form that cannot get through must not cost the player the page.
  byId("own")?.addEventListener("submit", async submit => {
    submit.preventDefault();
    const form = submit.target, say = text => (form.querySelector("output").textContent = text);
    if (submit.submitter?.classList.contains("settling") && !form.contains(document.activeElement.closest("input"))) return;
    const request = new AbortController();
    setTimeout(() => request.abort(), 15000);
    say("Sending…");
    try {
      // The same scores tried again keep their ID, so a first try that arrives late cannot count again.
      const body = new URLSearchParams(new FormData(form));
      if (form.tried?.fields !== `${body}`) form.tried = { fields: `${body}`, id: crypto.getRandomValues(new Uint32Array(3)).join("") };
      body.set("slip", form.tried.id);
      const reply = await fetch(form.action, { method: "POST", body, signal: request.signal });
      const html = await reply.text();
      if (!reply.ok) return say(html);
      say("");
      form.tried = typing = undefined;
      form.reset();
      form.closest("details")?.removeAttribute("open");
      document.activeElement?.blur();
      show(html);
    } catch {
      say("The desk did not answer. Check the Wi-Fi and try again: it cannot count twice.");
    }
  });
  byId("pick")?.addEventListener("submit", submit => {
    if (!isServed) submit.preventDefault();
    me(submit.target.dataset.page);
    dress();
  });
  setInterval(countDown, 500);
  dress();
  if (location.protocol === "file:") return setInterval(() => all(".seek input").some(input => input.value) || location.reload(), 30000);
  for (const wake of ["visibilitychange", "online", "pageshow"]) addEventListener(wake, follow);
})();
