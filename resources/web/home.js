// The screens of a homework file: who is playing, her word or stop, and the message that goes back.
/* global ALPHABET, Move, letterOf, startRun, playMove, readTry, outcomeOf, encodeRun,
   startSlate, playOnSlate, canCheck, paintSlate, findVoice, sayAloud, watchVoices */
(function () {
  "use strict";

  const MISSES_TO_SHOW_AGAIN = 2;
  const CHANCES_TO_WARN = 2;
  const PAUSE_MINUTES = 5;
  const DOUBLE_TAP_MS = 500;
  const SAME_SPOT = 24;
  /** @param {string} id */
  const byId = (id) => document.getElementById(id);
  /** @param {string} id */
  const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
  /** @param {string} selector @returns {HTMLElement} */
  const find = (selector) => document.querySelector(selector);
  /** @type {Deck} */
  let deck;
  /**
   * The runs on this phone, the latest first.
   * @type {Omit<Run, "items">[]}
   */
  let runs = [];
  /** @type {?Run} */
  let run = null;
  /**
   * The one on the screen, which stays there once it is over. Null at the end.
   * @type {?Item}
   */
  let item = null;
  /** @type {?Slate} */
  let slate = null;
  /** @type {"example" | "ask" | "rest"} */
  let phase = "ask";
  let owl = { text: "", mood: "plain", marked: "" };
  let givingUp = false;
  let hasComeBack = false;
  let lastTap = { time: -DOUBLE_TAP_MS, x: 0, y: 0 };

  /** @param {string} format @param {(string | number)[]} values */
  function fill(format, values) {
    let next = 0;

    return format.replace(/%(?:(\d)\$)?[sdu]/g, (_, place) => String(values[place ? place - 1 : next++]));
  }

  /** @type {Voice} */
  const voice = {
    text: (key, ...values) => fill(deck.texts[key], values),
    counted: (key, count, ...values) => fill((count === 1 ? deck.one : deck.many)[key], values),
    parse(html) {
      const template = document.createElement("template");

      template.innerHTML = `<div class="dealt">${html}</div>`;
      template.content.querySelectorAll("img").forEach((image) => {
        image.src = deck.art[image.getAttribute("src")];
      });
      return /** @type {HTMLElement} */ (template.content.firstChild);
    },
  };

  /** @param {Record<string, *>} parts Whether to show each id, where the page has it. */
  function reveal(parts) {
    for (const [id, shown] of Object.entries(parts))
      if (byId(id))
        byId(id).hidden = !shown;
  }

  /** @param {HTMLElement} parent @param {...Node} children */
  function put(parent, ...children) {
    parent.textContent = "";
    parent.append(...children);
  }

  /** @param {string} tag @param {object} properties @returns {HTMLElement} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {string} text @param {string} mood @param {string} marked */
  function say(text, mood = "plain", marked = "") {
    owl = { text, mood, marked };
  }

  // The phone's own voice.

  const getVoice = () => findVoice(deck.stops ? "es" : deck.language);

  function getAloud() {
    if (!item || !getVoice())
      return "";
    if (item.word)
      return deck.written || item.over ? item.word.word : "";
    return phase === "ask" ? slate.puzzle.aloud : "";
  }

  function speak() {
    if (getAloud())
      sayAloud(getVoice(), getAloud());
  }

  // What the phone keeps. A chat's viewer may refuse all storage.

  /** @param {string} a @param {string} b */
  const isSameName = (a, b) => a.localeCompare(b, "es", { sensitivity: "base" }) === 0;
  const getKey = () => `adivina ${deck.task} ${deck.edition}`;

  function load() {
    try {
      runs = JSON.parse(localStorage.getItem(getKey())) || runs;
    } catch (error) {
      reveal({ unsaved: true });
    }
  }

  function save() {
    const { name, id, minutes, moves, pauses } = run;

    // A brother may be playing in another tab.
    if (byId("unsaved").hidden)
      load();
    runs = [{ name, id, minutes, moves, pauses }, ...runs.filter((other) => !isSameName(other.name, name))];
    try {
      localStorage.setItem(getKey(), JSON.stringify(runs));
    } catch (error) {
      reveal({ unsaved: true });
    }
  }

  /** @param {AnyMove} move */
  function play(move) {
    const now = Math.max(Math.floor(Date.now() / 60000), 0);

    // Her earlier moves keep their own time, since she may have played elsewhere meanwhile.
    if (run.moves.length > 0 && (hasComeBack || now - run.minutes >= PAUSE_MINUTES))
      run.pauses.push([run.moves.length, run.minutes]);
    const news = playMove(deck, run, move);

    hasComeBack = false;
    run.minutes = now;
    save();
    return news;
  }

  // A word.

  function drawBlanks() {
    const blanks = voice.parse(item.word.blanks);
    const cells = blanks.querySelectorAll(".word span > *");
    const names = Array.from(item.word.word.replace(/ /g, ""), (character, place) => {
      const found = item.won || !letterOf(character) || item.letters.includes(letterOf(character));

      if (!found && !item.over)
        return voice.text("blank");
      cells[place].replaceWith(make("b", { textContent: character, className: found ? "" : "missed" }));
      return character;
    });

    blanks.querySelector(".word").setAttribute("aria-label", voice.text("word", names.join(", ")));
    return blanks;
  }

  function drawScene() {
    const left = deck.chances - item.misses.length;

    field("scene").src = deck.art[deck.scenes[item.won ? deck.chances + 1 : item.misses.length]];
    find(".hearts").innerHTML = "<b></b>".repeat(left) + "<i></i>".repeat(item.misses.length);
    find(".chances").textContent = item.over ? "" : voice.counted("chances", left, left);
    find(".tried").textContent = item.misses.join(", ").toUpperCase();
    byId("letters").querySelectorAll("button").forEach((key, place) => {
      key.disabled = item.letters.includes(ALPHABET[place]);
    });
  }

  // Where only the teacher's program can tell the outcome, there is praise and no stars.
  function makeStars() {
    const outcome = outcomeOf(item);

    if (outcome === null || !item.won)
      return [];
    const name = voice.counted("stars", 3 - outcome, 3 - outcome);
    const stars = voice.parse(`<p class="stars" role="img">${[0, 1, 2].map((star) =>
      `<img src="${star < 3 - outcome ? deck.faces.star : deck.faces.noStar}" alt="">`).join("")}</p>`);

    stars.firstElementChild.setAttribute("aria-label", name);
    return item.stop ? [stars] : [stars, make("p", { textContent: voice.text(`outcome${outcome}`) })];
  }

  function drawWord() {
    const { word, clue, outline, riddled, spelling } = item.word;
    const open = !item.over;
    const showsBlanks = !deck.written || !open || !riddled || item.letters.length > 0;
    const parts = [voice.parse(item.clued || !open ? clue : ""), ...showsBlanks ? [drawBlanks()] : []];

    put(byId("board"), make("p", { className: "outline", textContent: open ? outline : "" }),
      ...deck.written ? parts : parts.reverse(), voice.parse(open ? owl.marked : ""));
    if (!deck.written)
      drawScene();
    put(byId("result"), ...open ? [] : [
      make(item.won ? "h2" : "p", { textContent: voice.text(item.won ? "won" : "lost", word) }),
      ...makeStars(), make("p", { textContent: spelling })]);
    byId("result").classList.toggle("won", item.won);
    byId("message").className = `message ${owl.mood}`;
    byId("try").textContent = voice.text(open ? "try" : "next");
    find("#give-up span").textContent = voice.text(givingUp ? "surely" : "giveUp");
    byId("give-up").classList.toggle("notice", givingUp);
    byId("field").classList.toggle("over", !open);
    field("guess").readOnly = !open;
    reveal({ result: !open, coach: open, letters: open, accents: open, "give-up": open,
      clue: open && clue && !item.clued });
  }

  /** @param {?AnyMove} move */
  function playWord(move) {
    const news = move === null ? { kind: "notAWord" } : play(move) || { kind: "repeated" };
    const { kind, letter = "", judged } = /** @type {News} */ (news);
    const count = Array.from(item.word.word).filter((each) => letterOf(each) === letter).length;
    const left = deck.chances - item.misses.length;

    if (judged && judged.tip)
      say(judged.tip, "hint", judged.marked);
    else if (kind === "unknown" || (kind === "wrong" && deck.written))
      say(voice.text(kind === "wrong" ? "near" : kind), "hint",
        make("p", { className: "written", textContent: move }).outerHTML);
    else if (kind === "wrong")
      say(voice.text("notIt", move));
    else if (kind === "hit")
      say(voice.counted("hit", count, letter.toUpperCase(), count), "good");
    else if (kind in deck.texts)
      say(voice.text(kind, letter.toUpperCase()), kind === "absent" ? "plain" : "hint");
    // There are no hearts here to show that the word is about to end.
    if (deck.written && kind === "wrong" && left <= CHANCES_TO_WARN)
      owl.text += `\n${voice.counted("chances", left, left)}.`;
  }

  // A stop.

  function drawStop() {
    const { game, title, ladder, example, idea, sticker, landmark } = item.stop;
    const asking = phase === "ask" && !slate.solved;
    const { text, mood } = phase === "example" ? { text: idea, mood: "hint" } : owl;
    const prize = voice.parse(`<div class="puzzle"><p class="prize">${
      (item.won ? [sticker, landmark] : [deck.faces.plain]).map((art) => `<img alt="" src="${art}">`).join("")}</p></div>`);

    if (phase === "rest")
      prize.firstElementChild.append(...makeStars());
    put(byId("board"), phase === "ask" ? paintSlate(slate, voice) : phase === "rest" ? prize : voice.parse(example));
    byId("page").className = game;
    byId("stop").textContent = title;
    find(".steps").innerHTML = "<b></b>".repeat(item.best) + "<i></i>".repeat(ladder.length - item.best);
    find(".steps").append(make("img", { className: "goal", alt: "", src: deck.art[landmark] }));
    find(".steps").setAttribute("aria-label", voice.text("step", item.best, ladder.length));
    find(".says img").setAttribute("src", deck.art[deck.faces[mood]]);
    find(".says").hidden = !text;
    byId("message").textContent = text;
    field("check").disabled = !canCheck(slate);
    reveal({ begin: phase === "example", next: phase !== "example" && !asking, hint: asking, show: asking,
      check: asking && !slate.puzzle.oneTap });
  }

  function openPuzzle() {
    slate = startSlate(item.puzzle, item.puzzleHints);
    phase = item.counted || (item.puzzles > 0 && item.stuck !== MISSES_TO_SHOW_AGAIN) ? "ask" : "example";
    say(item.puzzle.notebook ? voice.text("notebook") : "");
  }

  /** @param {string} verb @param {number} number */
  function playPuzzle(verb, number) {
    const verdict = phase === "ask" && !slate.solved ? playOnSlate(slate, verb, number, voice) : null;

    if (!verdict || verdict.kind === "changed")
      return;
    if (verdict.kind === "solved")
      say(voice.text(item.counted ? "mended" : "solved"), "good");
    else if (verdict.kind === "hint" && slate.hints === 1 && item.hints === 0)
      say(`${verdict.text} ${voice.text("stopHintCost")}`, "hint");
    else
      say(verdict.text, verdict.kind === "narrowed" ? "good" : "hint");
    if (verdict.kind !== "narrowed")
      play({ solved: Move.SOLVED, wrong: Move.WRONG, hint: Move.HINT }[verdict.kind]);
  }

  // The page.

  const writeReply = () => `${voice.text("message", run.name)}\n${encodeRun(deck, run)}`;

  /** @param {boolean} asksName */
  function draw(asksName = false) {
    const total = (deck.words || deck.stops).length;
    const done = run ? run.items.filter((each) => each.over).length : 0;
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);

    reveal({ who: asksName || !item, me: run, count: item, game: item, end: run && !item, early: item,
      back: run && run.moves.length > 0, listen: getAloud() });
    drawDoor();
    if (!run)
      return;
    byId("me").textContent = run.name;
    byId("copied").textContent = "";
    field("reply").value = writeReply();
    Object.assign(find("#count progress"), { max: total, value: done });
    find("#count span").textContent = voice.text("count", run.items.indexOf(item) + 1, total);
    if (item) {
      byId("message").textContent = owl.text;
      (item.word ? drawWord : drawStop)();
      byId("spoken").textContent = item.word && item.over ? byId("result").innerText : byId("message").textContent;
    }
    if (focused && focused.value && !focused.isConnected)
      (find(`#board [value="${focused.value}"]:enabled`) || find(".acts .go:not([hidden])") || byId("hint"))
        .focus({ preventScroll: true });
  }

  const question = find("#who label").textContent;

  // Under a run, the door is for a brother or sister.
  function drawDoor() {
    const others = runs.filter((other) => !run || other.id !== run.id);

    byId("who").className = `card join ${!run ? "" : item ? "small" : "small last"}`;
    find("#who label").textContent = run ? voice.text(item ? "welcome" : "another", run.name) : question;
    field("name").required = !item;
    put(byId("known"), ...others.map(({ name }) =>
      make("button", { type: "button", value: `enter ${name}`, textContent: name })));
  }

  function openItem() {
    const last = run.items[run.items.length - 1];

    item = last.over ? null : last;
    if (item && item.stop)
      openPuzzle();
    else if (item)
      say(item.hints > 0 || item.slipped ? item.word.opening : `${item.word.opening}\n${voice.text("hintCost")}`);
    if (byId("guess"))
      field("guess").value = "";
  }

  // In hangman the phone's keyboard would cover the letters.
  function startScreen() {
    draw();
    window.scrollTo(0, 0);
    if (item && item.stop) {
      byId("walk").scrollIntoView();
    } else if (item && deck.written) {
      byId("guess").focus({ preventScroll: true });
      speak();
    } else if (item) {
      byId("guess").blur();
    }
  }

  /** @param {string} name */
  function enter(name) {
    const id = 1 + crypto.getRandomValues(new Uint32Array(1))[0] % 2 ** 24;

    run = startRun(deck, runs.find((other) => isSameName(other.name, name)) || { name, id, minutes: 0, moves: [] });
    hasComeBack = true;
    field("name").value = "";
    field("name").blur();
    save();
    openItem();
  }

  function goOn() {
    if (item.stop && phase === "example") {
      phase = "ask";
    } else if (item.stop && !item.over) {
      openPuzzle();
    } else if (item.stop && phase === "ask") {
      phase = "rest";
      say(voice.text(item.won ? "mastered" : "stopOver"), "good");
    } else {
      openItem();
    }
    startScreen();
  }

  function showEnding() {
    window.scrollTo(0, 0);
    byId("try").scrollIntoView({ block: "nearest" });
  }

  function sendGuess() {
    const typed = field("guess").value;

    if (item.over) {
      goOn();
    } else if (typed.trim()) {
      playWord(readTry(deck, item, typed));
      field("guess").value = "";
      givingUp = false;
      draw();
      if (item.over)
        showEnding();
      else
        byId("message").scrollIntoView({ block: "nearest" });
    }
  }

  // The clipboard's newer interface is refused in a file that a chat has opened.
  function copy() {
    field("reply").select();
    byId("copied").textContent = voice.text(document.execCommand("copy") ? "copied" : "notCopied");
  }

  function send() {
    const openChat = () => {
      copy();
      // A viewer that knows no such address would leave the page, and lose what it could not keep.
      if (byId("unsaved").hidden)
        location.href = `whatsapp://send?text=${encodeURIComponent(writeReply())}`;
    };

    if (navigator.share)
      navigator.share({ text: writeReply() }).catch((error) => error.name === "AbortError" || openChat());
    else
      openChat();
  }

  /** @type {Record<string, (argument: string) => void>} */
  const actions = {
    begin: goOn,
    next: goOn,
    listen: speak,
    copy,
    send,
    enter(name) {
      enter(name);
      startScreen();
    },
    type(letter) {
      const guess = field("guess");

      guess.setRangeText(letter, guess.selectionStart, guess.selectionEnd, "end");
      guess.focus({ preventScroll: true });
    },
  };

  /** @param {string} verb @param {string} argument */
  function act(verb, argument) {
    if (verb in actions) {
      actions[verb](argument);
      return;
    }
    if (verb === "show")
      phase = "example";
    else if (item.stop)
      playPuzzle(verb, Number(argument));
    else if (verb === "letter")
      playWord(readTry(deck, item, argument));
    else if (verb !== "give-up" || givingUp)
      playWord(verb === "hint" ? Move.HINT : verb === "clue" ? Move.CLUE : Move.END);
    givingUp = verb === "give-up" && !givingUp;
    draw();
    if (item.word && item.over)
      showEnding();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };

    if (!button || !deck)
      return;
    const [verb, ...words] = button.value.split(" ");
    // It takes two taps to circle a digit, and two to type 77.
    const repeats = verb === "mark" || verb === "type" || (verb === "tap" && slate.puzzle.reuse && slate.puzzle.slots);
    const doubled = event.detail > 0 && !repeats && tap.time - lastTap.time < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT;

    if (doubled) {
      event.preventDefault();
      return;
    }
    lastTap = tap;
    if (button.id === "me") {
      draw(byId("who").hidden);
      window.scrollTo(0, 0);
    } else if (verb) {
      act(verb, words.join(" "));
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const waits = item && (item.word ? item.over : phase !== "ask" || slate.solved);

    if (event.key === "Enter" && event.repeat) {
      event.preventDefault();
    } else if (!item || event.ctrlKey || event.metaKey || event.altKey || target.closest("#who, #back, #me")) {
      return;
    } else if (event.key === "Enter" && waits && target.id !== "listen") {
      event.preventDefault();
      goOn();
    } else if (byId("letters") && !waits && target.id !== "guess" && event.key.length === 1 && letterOf(event.key)) {
      act("letter", event.key);
    }
  }

  /** @returns {Promise<Deck>} */
  async function unpack() {
    const bytes = Uint8Array.from(atob(byId("deck").textContent), (each) => each.charCodeAt(0));

    return new Response(new Response(bytes).body.pipeThrough(
      new (/** @type {*} */ (window)).DecompressionStream("gzip"))).json();
  }

  if (!("DecompressionStream" in window))
    return;
  const images = Array.from(document.querySelectorAll("[data-art]"));
  const ready = unpack().then((dealt) => {
    deck = dealt;
    for (const image of images)
      deck.art[image.getAttribute("data-art")] = image.getAttribute("src");
    load();
    if (runs.length > 0)
      enter(runs[0].name);
    draw(true);
    watchVoices(() => reveal({ listen: getAloud() }));
  });

  byId("sheet").remove();
  reveal({ who: true });
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  // The field keeps the focus, and so the phone's keyboard stays.
  document.addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest("#accents, #listen"))
      event.preventDefault();
  });
  document.addEventListener("submit", (event) => {
    const name = field("name").value.replace(/\s+/g, " ").trim().normalize("NFC");

    event.preventDefault();
    if (event.target !== byId("who"))
      sendGuess();
    else if (name)
      ready.then(() => actions.enter(name));
    else if (item)
      startScreen();
  });
})();
