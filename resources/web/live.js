// Every page works without this script. With it, moves need no reload, the page follows the rival
// and the teacher, and there are keys for digits.
(function () {
  "use strict";

  const WAITING_POLL_MS = 1000;
  const POLL_MS = 4000;
  const PATIENCE_MS = 8000;
  const TAP_GUARD_MS = 700;
  const QUIET_BEFORE_KEYS_MS = 1200;
  const byId = (id) => document.getElementById(id);
  const pending = new Set();
  let queue = Promise.resolve();
  let timer = 0;
  let lastTyping = 0;

  function spokenParts() {
    return Array.from(document.querySelectorAll("[data-say]"),
      (part) => part.getAttribute("aria-label") || part.textContent);
  }

  function addKeypad(field) {
    const keypad = document.createElement("div");
    const addKey = (text, edit) => {
      const key = keypad.appendChild(document.createElement("button"));
      key.type = "button";
      key.id = `key-${keypad.children.length}`;
      key.textContent = text;
      key.onclick = () => { field.value = edit(field.value); };
      return key;
    };

    for (const digit of "1234567890")
      addKey(digit, (typed) => typed.length < field.dataset.digits ? typed + digit : typed);
    addKey("", (typed) => typed.slice(0, -1)).setAttribute("aria-label", field.dataset.erase);
    keypad.className = "keypad";
    field.form.appendChild(keypad);
    field.inputMode = "none";
  }

  function enhance() {
    const field = document.querySelector("[data-digits]");
    const scene = document.querySelector("[data-next]");

    if (field)
      addKeypad(field);
    if (scene)
      new Image().src = scene.dataset.next;
  }

  // The focus stays on the same control, or goes to the letter after one that has disappeared.
  function rememberFocus() {
    const focused = document.activeElement;
    const place = Array.from(document.querySelectorAll("#letters button")).indexOf(focused);

    return () => {
      const letters = document.querySelectorAll("#letters button");
      const next = letters[Math.min(place, letters.length - 1)] || byId(focused.id);

      if (next)
        next.focus({ preventScroll: true });
    };
  }

  function show(html, keepTyped) {
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const said = spokenParts();
    const restoreFocus = rememberFocus();
    const typed = keepTyped && byId("guess") ? byId("guess").value : "";
    const outline = () => [document.title, !byId("again"), !byId("more")].join();
    const before = outline();

    byId("page").replaceWith(fresh.getElementById("page"));
    document.title = fresh.title;
    enhance();
    if (outline() === before) {
      if (typed && byId("guess"))
        byId("guess").value = typed;
      restoreFocus();
    } else {
      window.scrollTo(0, 0);
      lastTyping = performance.now();
    }
    byId("spoken").textContent = spokenParts().filter((part) => !said.includes(part)).join(" ");
  }

  async function request(url, options) {
    const controller = new AbortController();
    const patience = setTimeout(() => controller.abort(), PATIENCE_MS);

    try {
      const response = await fetch(url, Object.assign({ signal: controller.signal }, options));
      return await response.text();
    } finally {
      clearTimeout(patience);
    }
  }

  // One request at a time, so that an old page never replaces a newer one.
  function enqueue(job) {
    queue = queue.then(job).then(() => true, () => false).then((answered) => {
      const page = byId("page").dataset;

      byId("offline").hidden = answered;
      clearTimeout(timer);
      if ("version" in page)
        timer = setTimeout(poll, "waiting" in page ? WAITING_POLL_MS : POLL_MS);
    });
    return queue;
  }

  function poll() {
    const version = () => byId("page").dataset.version;

    if (document.hidden || !version())
      return;
    enqueue(async () => {
      if (await request("/version") !== version())
        show(await request(location.pathname), true);
    });
  }

  // The result takes the place of the letters, and a child may be about to tap one more.
  function guardResult() {
    const again = document.querySelector("#again button");

    if (again) {
      again.disabled = true;
      setTimeout(() => { again.disabled = false; }, TAP_GUARD_MS);
    }
  }

  function play(form, button) {
    const body = new URLSearchParams(new FormData(form));
    const formId = form.id;

    body.delete("step");
    if (button && button.name)
      body.set(button.name, button.value);
    const move = body.toString();
    if (pending.has(move))
      return;
    pending.add(move);
    // A letter tapped while another is on its way is played after it, if the round goes on.
    enqueue(async () => {
      if (!byId(formId))
        return;
      body.set("step", byId(formId).elements.step.value);
      show(await request(form.action, { method: "POST", body, headers: { "Adivina-Live": "1" } }),
        formId !== "field");
      if (formId === "letters")
        guardResult();
      else if (formId === "field" && byId("message"))
        byId("message").scrollIntoView({ block: "nearest" });
    }).then(() => pending.delete(move));
  }

  function onSubmit(event) {
    if (event.target.elements.step && event.submitter !== undefined) {
      event.preventDefault();
      play(event.target, event.submitter);
    }
  }

  // The second tap of a double tap may land on a button of the next page.
  function onClick(event) {
    if (event.detail > 1 && event.target.closest("#letters, #field > button, #again, #more"))
      event.preventDefault();
  }

  // The keys for yes and no count only after a pause, as they are letters too.
  function answerResult(letter) {
    const control = letter === "N" ? document.querySelector(".home") :
      Array.from(document.querySelectorAll("[data-key]")).find((each) => each.dataset.key === letter);

    if (!control)
      lastTyping = performance.now();
    else if (performance.now() - lastTyping >= QUIET_BEFORE_KEYS_MS)
      control.click();
  }

  function onKey(event) {
    if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey ||
        event.repeat || event.key.length > 1)
      return;
    const capital = event.key.toUpperCase();
    const letter = capital === "Ñ" ? capital : capital.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

    if (byId("again"))
      answerResult(letter);
    else if (byId("letters") && /^[A-ZÑ]$/.test(letter))
      play(byId("letters"), { name: "guess", value: letter });
    else if (/^\d$/.test(event.key) && document.querySelector("[data-digits]"))
      byId("guess").focus();
  }

  document.addEventListener("submit", onSubmit);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", poll);
  window.addEventListener("pageshow", poll);
  enhance();
})();
