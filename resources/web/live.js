// Every page works without this script. With it, moves need no reload and outlast a bad network,
// the page follows the rival and the teacher, and there are keys for digits and accents.
/* global findVoice, sayAloud, watchVoices */
(function () {
  "use strict";

  const WAITING_POLL_MS = 1000;
  const POLL_MS = 4000;
  const PATIENCE_MS = 8000;
  const RETRY_MS = 1000;
  const SLOW_MS = 400;
  const DOUBLE_TAP_MS = 500;
  const SAME_SPOT = 24;
  const QUIET_BEFORE_KEYS_MS = 1200;
  const TOO_FAST = 429;
  /** @param {string} id */
  const byId = (id) => document.getElementById(id);
  const guessField = () => /** @type {HTMLInputElement} */ (byId("guess"));
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let sending = false;
  /** @type {?AbortController} */
  let polling = null;
  let timer = 0;
  let failures = 0;
  let lastTyping = 0;
  /** @type {?{time: number, x: number, y: number, repeats: boolean}} */
  let lastTap = null;
  // Safari before 15.4 does not say which button sent a form.
  /** @type {?HTMLButtonElement} */
  let submitter = null;

  function spokenParts() {
    return Array.from(document.querySelectorAll("[data-say]"),
      (part) => (part.getAttribute("aria-label") || part.textContent).replace(/_{3,}/g, "…"));
  }

  /** @param {string} digit */
  const makeFace = (digit) => (byId(`face${digit}`) ? Array.from(byId(`face${digit}`).childNodes,
    (node) => node.cloneNode(true)) : [document.createTextNode(digit)]);

  // The field holds digits, and their pictures lie over it.
  function showTyped() {
    if (!byId("typed"))
      return;
    byId("typed").textContent = "";
    for (const digit of guessField().value)
      byId("typed").append(...makeFace(digit));
  }

  // The field keeps the focus, so that Enter sends it and does not press the last key again.
  /** @param {HTMLInputElement} field */
  function addKeypad(field) {
    const { keys, digits, crossed, circled, erase } = field.dataset;
    const keypad = field.form.appendChild(document.createElement("div"));
    /**
     * @param {string} text
     * @param {() => void} edit
     */
    const addKey = (text, edit) => {
      const key = keypad.appendChild(document.createElement("button"));

      key.type = "button";
      key.append(...makeFace(text));
      key.onmousedown = (event) => event.preventDefault();
      key.onclick = () => {
        edit();
        showTyped();
        field.focus({ preventScroll: true });
      };
      return key;
    };

    for (const text of keys) {
      const key = addKey(text, () => {
        if (!digits)
          field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
        else if (field.value.length < Number(digits))
          field.value += text;
      });

      key.className = crossed.includes(text) ? "crossed" : circled.includes(text) ? "circled" : "";
    }
    keypad.className = digits ? "keypad" : "accents";
    keypad.translate = false;
    if (digits) {
      addKey("", () => { field.value = field.value.slice(0, -1); }).setAttribute("aria-label", erase);
      field.inputMode = "none";
    }
    if (byId("legend")) {
      byId("legend").hidden = true;
      field.classList.add("pictured");
      field.form.appendChild(document.createElement("p")).id = "typed";
      field.oninput = showTyped;
      showTyped();
    }
  }

  // Only a tap speaks, so that a room of phones does not all talk at once.
  function offerVoice() {
    const button = byId("listen");
    const voice = button && findVoice(button.dataset.language);

    if (!voice)
      return;
    button.hidden = false;
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => sayAloud(voice, new TextDecoder().decode(
      Uint8Array.from(atob(button.dataset.word), (each) => each.charCodeAt(0))));
  }

  /** @param {HTMLElement} street */
  function showMiddleDoor(street) {
    const doors = street.querySelectorAll("button");

    if (doors.length > 0) {
      const ends = doors[0].getBoundingClientRect().left + doors[doors.length - 1].getBoundingClientRect().right;
      const view = street.getBoundingClientRect();

      street.scrollLeft += (ends - view.left - view.right) / 2;
    }
  }

  function enhance() {
    /** @type {?HTMLInputElement} */
    const field = document.querySelector("[data-keys]");
    /** @type {?HTMLElement} */
    const scene = document.querySelector("[data-next]");

    if (field)
      addKeypad(field);
    if (scene)
      new Image().src = scene.dataset.next;
    if (byId("doors"))
      showMiddleDoor(byId("doors"));
    offerVoice();
  }

  // The focus stays on the same control, or goes to the key after one that has disappeared.
  function rememberFocus() {
    /** @returns {HTMLElement[]} */
    const getKeys = () => Array.from(document.querySelectorAll("#letters button, #doors button"));
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const place = getKeys().indexOf(focused);

    return () => {
      const keys = getKeys();
      const next = keys[Math.min(place, keys.length - 1)] || byId(focused.id);

      if (next)
        next.focus({ preventScroll: true });
    };
  }

  /**
   * @param {Document} fresh
   * @param {boolean} keepTyped
   */
  function show(fresh, keepTyped) {
    const page = fresh.getElementById("page");
    const isSameScreen = page.dataset.screen === byId("page").dataset.screen;
    const said = spokenParts();
    const restoreFocus = rememberFocus();
    const typed = keepTyped && byId("guess") ? guessField().value : "";

    page.classList.toggle("fresh", !isSameScreen);
    byId("page").replaceWith(page);
    document.title = fresh.title;
    enhance();
    if (isSameScreen) {
      if (typed && byId("guess"))
        guessField().value = typed;
      showTyped();
      restoreFocus();
    } else {
      window.scrollTo(0, 0);
      lastTyping = performance.now();
    }
    if (page.dataset.address && page.dataset.address !== location.pathname)
      history.replaceState(null, "", page.dataset.address);
    byId("spoken").textContent = spokenParts().filter((part) => !said.includes(part)).join(" ");
  }

  /**
   * @param {string} url
   * @param {RequestInit} options
   * @param {AbortController} controller
   */
  async function request(url, options, controller) {
    const patience = setTimeout(() => controller.abort(), PATIENCE_MS);

    try {
      const response = await fetch(url, Object.assign({ signal: controller.signal }, options));

      if (response.status === TOO_FAST)
        throw new Error("Too fast");
      return await response.text();
    } finally {
      clearTimeout(patience);
    }
  }

  // Something else may answer in the class's place, such as a Wi-Fi's login page.
  /** @param {string} html */
  function parsePage(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html");

    if (!fresh.querySelector("#page[data-screen]"))
      throw new Error("Not a page of the class");
    return fresh;
  }

  // One lost request is nothing to alarm a child with.
  /** @param {boolean} answered */
  function noteAnswer(answered) {
    failures = answered ? 0 : failures + 1;
    byId("offline").hidden = failures < 2;
  }

  function pollLater() {
    const page = byId("page").dataset;

    clearTimeout(timer);
    if ("version" in page)
      timer = setTimeout(poll, "waiting" in page || failures === 1 ? WAITING_POLL_MS : POLL_MS);
  }

  function poll() {
    const page = byId("page").dataset;

    if (document.hidden || sending || polling || !("version" in page))
      return;
    polling = new AbortController();
    catchUp(page, polling).then(() => {
      polling = null;
      pollLater();
    });
  }

  /**
   * @param {DOMStringMap} page
   * @param {AbortController} controller
   */
  async function catchUp(page, controller) {
    try {
      const answer = await request(page.poll || "/version", {}, controller);

      if (answer !== page.version)
        show(parsePage(/^\d+$/.test(answer) ? await request(page.address, {}, controller) : answer), true);
      noteAnswer(true);
    } catch (error) {
      if (!sending)
        noteAnswer(false);
    }
  }

  // The class plays a step only once, so a move is safely sent again until it is answered.
  /**
   * @param {string} url
   * @param {URLSearchParams} body
   */
  async function deliver(url, body) {
    for (;;) {
      try {
        return parsePage(await request(url, { method: "POST", body, headers: { "Adivina-Live": "1" } },
          new AbortController()));
      } catch (error) {
        noteAnswer(false);
        await pause(RETRY_MS);
      }
    }
  }

  /** @param {boolean} waiting */
  function showWaiting(waiting) {
    byId("sending").hidden = !waiting;
    byId("page").setAttribute("aria-busy", String(waiting));
  }

  // A tap while a move is on its way was made blind, so it is dropped.
  /**
   * @param {HTMLFormElement} form
   * @param {?{name: string, value: string}} button
   */
  function play(form, button) {
    const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));

    if (sending)
      return;
    sending = true;
    if (polling)
      polling.abort();
    if (button && button.name)
      body.set(button.name, button.value);
    const slow = setTimeout(showWaiting, SLOW_MS, true);

    deliver(form.getAttribute("action"), body).then((fresh) => {
      clearTimeout(slow);
      showWaiting(false);
      sending = false;
      noteAnswer(true);
      show(fresh, form.id !== "field");
      if (form.id === "field" && byId("message"))
        byId("message").scrollIntoView({ block: "nearest" });
      pollLater();
    });
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);

    if (form.elements.namedItem("step")) {
      event.preventDefault();
      play(form, submitter && submitter.form === form ? submitter : null);
    }
    submitter = null;
  }

  // The style sheet shields a new screen. This is for the second tap on a screen that stays.
  /** @param {MouseEvent} event */
  function onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats: false };

    if (!button || button.type !== "submit")
      return;
    submitter = button;
    // A keyboard's clicks are at no spot.
    if (event.detail === 0)
      return;
    // It takes two taps to circle a digit, and two to type 77.
    tap.repeats = button.closest("#notebook, .typed, [value^=mark]") !== null;
    if (lastTap && !(tap.repeats && lastTap.repeats) && tap.time - lastTap.time < DOUBLE_TAP_MS &&
        Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT)
      event.preventDefault();
    lastTap = tap;
  }

  // The keys for yes and no count only after a pause, as they are letters too.
  /** @param {string} letter */
  function answerResult(letter) {
    const control = /** @type {?HTMLElement} */ (letter === "N" ? document.querySelector(".home") :
      [...document.querySelectorAll("[data-key]")].find((each) => each.getAttribute("data-key") === letter));

    if (!control)
      lastTyping = performance.now();
    else if (performance.now() - lastTyping >= QUIET_BEFORE_KEYS_MS)
      control.click();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey ||
        event.repeat || event.key.length > 1)
      return;
    const capital = event.key.toUpperCase();
    const letter = capital === "Ñ" ? capital : capital.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

    if (byId("again"))
      answerResult(letter);
    else if (byId("letters") && /^[A-ZÑ]$/.test(letter))
      play(/** @type {HTMLFormElement} */ (byId("letters")), { name: "guess", value: letter });
    else if (/^[\dA-ZÑ]$/.test(letter) && document.querySelector("[data-keys]"))
      byId("guess").focus();
  }

  document.addEventListener("submit", onSubmit);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", poll);
  window.addEventListener("pageshow", poll);
  // Back must not show the next child the secret pictures that were ticked.
  window.addEventListener("pagehide", () => document.querySelectorAll("form.key").forEach(
    (form) => /** @type {HTMLFormElement} */ (form).reset()));
  watchVoices(offerVoice);
  enhance();
})();
