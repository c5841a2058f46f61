// One puzzle at home. The deck has its boards ready drawn, with a proof for each wrong answer, and
// this keeps what the child has tapped and paints that over them.
/* exported startSlate, playOnSlate, canCheck, paintSlate */
"use strict";

/**
 * @typedef {object} Note What the owl says, and the board that it points at. Sets are bits.
 * @property {string} html
 * @property {string} text
 * @property {number} wrong Choices, or slots if there are any.
 * @property {number} crossed Digits.
 * @property {number} circled
 *
 * @typedef {object} Puzzle
 * @property {string} html
 * @property {string} aloud
 * @property {string[]} choices
 * @property {number[]} right
 * @property {number} oneTap
 * @property {number} slots
 * @property {number} reuse A choice may fill several slots.
 * @property {number} crosses To pick is to cross out.
 * @property {number} notebook
 * @property {Note[]} hints
 * @property {string} [solved] HTML.
 * @property {Record<number, Note>} [proofs]
 * @property {{min: number, max: number, guesses: number, dodges: number, rows: string[]}} [search]
 *
 * @typedef {ReturnType<typeof startSlate>} Slate
 * @typedef {object} Voice
 * @property {(key: string, ...values: (string | number)[]) => string} text
 * @property {(key: string, count: number, ...values: (string | number)[]) => string} counted
 * @property {(html: string) => HTMLElement} parse
 * @typedef {{kind: "changed" | "hint" | "wrong" | "narrowed" | "solved", text?: string}} Verdict
 */

const EMPTY = -1;
/** @param {number} bits @param {number} bit */
const has = (bits, bit) => (bits >> bit & 1) === 1;

/** @param {Puzzle} puzzle @param {number} hints Those taken before a reload. */
function startSlate(puzzle, hints) {
  return {
    puzzle,
    hints,
    html: puzzle.html,
    /**
     * Choices, by slot if there are slots.
     * @type {number[]}
     */
    picks: Array(puzzle.slots).fill(EMPTY),
    wrong: 0,
    aim: EMPTY,
    crossed: 0,
    circled: 0,
    solved: false,
    low: puzzle.search ? puzzle.search.min : 0,
    high: puzzle.search ? puzzle.search.max : 0,
    turns: 0,
  };
}

/** @param {Slate} slate */
const listPicks = (slate) => slate.picks.filter((pick) => pick !== EMPTY);
/** @param {Slate} slate @param {number[]} picks */
const joinPicks = (slate, picks) => picks.map((pick) => slate.puzzle.choices[pick]).join("");

/** @param {Slate} slate @param {number[]} picks */
function setPicks(slate, picks) {
  slate.picks = picks.concat(Array(Math.max(slate.puzzle.slots - picks.length, 0)).fill(EMPTY));
  slate.wrong = 0;
  slate.aim = EMPTY;
}

/** @param {Slate} slate */
function canCheck(slate) {
  const { slots, search } = slate.puzzle;

  return !(slots && slate.wrong) && listPicks(slate).length >= (search ? 1 : slots || 1);
}

/** @param {Slate} slate @param {number} choice */
function isClosed(slate, choice) {
  const door = Number(slate.puzzle.choices[choice]);

  return Boolean(slate.puzzle.search && slate.puzzle.oneTap) && (door < slate.low || door > slate.high);
}

/** @param {Slate} slate @param {number} choice */
function canTap(slate, choice) {
  const { oneTap, slots, reuse } = slate.puzzle;

  if (slate.solved || isClosed(slate, choice))
    return false;
  if (oneTap)
    return !has(slate.wrong, choice);
  return !slots || Boolean(reuse) ||
    !slate.picks.some((pick, slot) => pick === choice && !has(slate.wrong, slot));
}

/**
 * The secret flees to the larger side, and a guess that leaves too many is not spent.
 * @param {Slate} slate
 * @param {number} guess
 * @param {Voice} voice
 * @returns {Verdict}
 */
function judgeSearch(slate, guess, voice) {
  const { guesses, dodges } = slate.puzzle.search;
  const below = guess - slate.low, above = slate.high - guess, most = Math.max(below, above);
  const reach = 2 ** (guesses - slate.turns - 1) - 1;

  if (below < 0 || above < 0 || most > reach) {
    slate.wrong |= slate.puzzle.oneTap ? 1 << slate.puzzle.choices.indexOf(String(guess)) : -1;
    return { kind: "wrong", text: below < 0 || above < 0 ? voice.text("ruledOut", guess) :
      `${voice.counted("flees", most, guess, most)} ${voice.text("reach", reach)}` };
  }
  setPicks(slate, []);
  slate.solved = most === 0;
  if (slate.solved)
    return { kind: "solved" };
  if (above > below || (above === below && has(dodges, slate.turns)))
    slate.low = guess + 1;
  else
    slate.high = guess - 1;
  slate.turns++;
  return { kind: "narrowed", text: voice.text("narrowed") };
}

/** @param {Slate} slate @param {number[]} picks @param {Voice} voice @returns {Verdict} */
function judge(slate, picks, voice) {
  const { choices, right, proofs, oneTap, slots, search, notebook } = slate.puzzle;

  if (search)
    return judgeSearch(slate, Number(joinPicks(slate, picks)), voice);
  const isSet = !oneTap && !slots;
  const faults = isSet ?
    [...picks.filter((pick) => !right.includes(pick)), ...right.filter((pick) => !picks.includes(pick))] :
    [...picks.keys()].filter((slot) => choices[picks[slot]] !== choices[right[slot]]);

  slate.solved = faults.length === 0;
  if (slate.solved)
    return { kind: "solved" };
  const note = proofs[isSet ? faults[0] : picks.reduceRight((sum, pick) => sum * choices.length + pick)];

  slate.html = note ? note.html : slate.puzzle.html;
  slate.aim = isSet && right.includes(faults[0]) ? faults[0] : EMPTY;
  if (oneTap)
    slate.wrong |= 1 << picks[0];
  else
    slate.wrong = note ? note.wrong : notebook ? 2 ** slots - 1 : faults.reduce((bits, slot) => bits | 1 << slot, 0);
  if (isSet)
    slate.picks = picks.filter((pick) => !has(slate.wrong, pick));
  return { kind: "wrong", text: note ? note.text : voice.text(notebook ? "checkRows" : "marked") };
}

/**
 * A tap goes to the first free slot. With none, it starts the answer again.
 * @param {Slate} slate
 * @param {number} choice
 */
function pickChoice(slate, choice) {
  if (!slate.puzzle.slots) {
    // A wrong pick has been let go already, so a tap only takes its cross away.
    slate.picks = [...slate.puzzle.choices.keys()].filter(
      (each) => slate.picks.includes(each) !== (each === choice && !has(slate.wrong, each)));
    slate.wrong &= ~(1 << choice);
    slate.aim = EMPTY;
    return;
  }
  setPicks(slate, slate.picks.map((pick, slot) => has(slate.wrong, slot) ? EMPTY : pick));
  if (!slate.picks.includes(EMPTY))
    setPicks(slate, []);
  slate.picks[slate.picks.indexOf(EMPTY)] = choice;
}

/**
 * Takes out whatever is wrong in the answer, and points at the next choice of the right one.
 * @param {Slate} slate
 */
function pointAtNext(slate) {
  const { choices, oneTap, slots, search } = slate.puzzle;
  const middle = String(Math.floor((slate.low + slate.high) / 2));
  const right = !search ? slate.puzzle.right :
    (oneTap ? [middle] : Array.from(middle)).map((text) => choices.indexOf(text));

  // To ask again takes the choice that was pointed at, so that each hint adds something.
  if (slate.aim !== EMPTY && !oneTap)
    pickChoice(slate, slate.aim);
  const next = right.findIndex((pick, slot) =>
    slots ? choices[slate.picks[slot]] !== choices[pick] : !slate.picks.includes(pick));

  setPicks(slate, right.filter((pick, slot) => slots ? next < 0 || slot < next : slate.picks.includes(pick)));
  slate.aim = next < 0 ? EMPTY : right[next];
}

/** @param {Slate} slate @param {Voice} voice @returns {Verdict} */
function giveHint(slate, voice) {
  const note = slate.puzzle.hints[slate.hints++];

  slate.html = note ? note.html : slate.puzzle.html;
  if (!note) {
    pointAtNext(slate);
    return { kind: "hint", text: voice.text(slate.aim === EMPTY ? "check" : "pointed") };
  }
  slate.wrong |= note.wrong;
  slate.crossed = slate.crossed & ~note.circled | note.crossed;
  slate.circled = slate.circled & ~note.crossed | note.circled;
  return { kind: "hint", text: note.text };
}

/**
 * @param {Slate} slate
 * @param {string} verb
 * @param {number} number
 * @param {Voice} voice
 * @returns {?Verdict} Null for what is no move here.
 */
function playOnSlate(slate, verb, number, voice) {
  if (verb === "hint")
    return giveHint(slate, voice);
  if (verb === "check")
    return canCheck(slate) ? judge(slate, listPicks(slate), voice) : null;
  if (verb === "tap" && canTap(slate, number)) {
    if (slate.puzzle.oneTap)
      return judge(slate, [number], voice);
    pickChoice(slate, number);
  } else if (verb === "clear" && slate.puzzle.search) {
    setPicks(slate, listPicks(slate).slice(0, -1));
  } else if (verb === "clear") {
    slate.picks[number] = EMPTY;
    slate.wrong &= ~(1 << number);
  } else if (verb === "mark") {
    const bit = 1 << number, wasCrossed = slate.crossed & bit;

    slate.crossed ^= bit & ~slate.circled;
    slate.circled = slate.circled & ~bit | wasCrossed;
  } else {
    return null;
  }
  return { kind: "changed" };
}

/** @param {Slate} slate @param {HTMLElement} board */
function paintSlots(slate, board) {
  board.querySelectorAll(".slot").forEach((blank, slot) => {
    const picks = (slate.puzzle.search ? slate.picks : [slate.picks[slot]]).filter((pick) => pick !== EMPTY);
    const tiles = picks.map((pick) => board.querySelector(`[value="tap ${pick}"]`));
    const filled = document.createElement("button");

    if (tiles.length === 0)
      return;
    filled.value = `clear ${slot}`;
    filled.className = `${blank.className} badged`;
    filled.classList.toggle("pictured", tiles[0].classList.contains("pictured"));
    filled.classList.toggle("no", has(slate.wrong, slot));
    filled.classList.toggle("whole", Boolean(slate.puzzle.search));
    filled.setAttribute("aria-label", tiles.map((tile) => tile.getAttribute("aria-label")).join(" "));
    filled.innerHTML = tiles.map((tile) => tile.innerHTML).join("");
    blank.replaceWith(filled);
  });
}

/** @param {Slate} slate @param {HTMLButtonElement} piece */
function paintPiece(slate, piece) {
  const { choices, slots, crosses, notebook } = slate.puzzle;
  const [verb, argument] = piece.value.split(" ");
  const number = Number(argument), digit = verb === "mark" ? number : Number(choices[number]);
  const picked = verb === "tap" && !slots && slate.picks.includes(number);
  let state = !notebook ? "" : has(slate.crossed, digit) ? "struck" : has(slate.circled, digit) ? "picked" : "";

  if (verb === "tap") {
    piece.disabled = !canTap(slate, number);
    if (slots)
      state = piece.disabled ? "spent" : state;
    else if (has(slate.wrong, number))
      state = "no";
    else if (picked || isClosed(slate, number))
      state = picked && !crosses ? "picked" : "struck";
    if (number === slate.aim)
      piece.classList.add("aim");
  }
  if (state)
    piece.classList.add(state);
  if (picked || state === "picked" || state === "struck")
    piece.setAttribute("aria-pressed", "true");
}

/** @param {Slate} slate @param {HTMLElement} board @param {Voice} voice */
function paintSearch(slate, board, voice) {
  const { min, max, guesses, rows } = slate.puzzle.search;
  const { low, high } = slate;
  const list = Object.assign(document.createElement("ul"), { className: "rows" });
  const open = board.querySelector(".stretch .open");

  [low > min ? low - 1 : null, high < max ? high + 1 : null, slate.solved ? low : null].forEach((guess, verdict) => {
    if (guess !== null) {
      const tile = list.appendChild(voice.parse(rows[verdict]).querySelector(".row")).querySelector(".tile");

      tile.textContent = String(guess);
      tile.setAttribute("aria-label", String(guess));
    }
  });
  board.querySelector("h2").textContent = slate.solved ? voice.text("caught", low) :
    low === high ? voice.text("lastNumber") :
      voice.counted("search", guesses - slate.turns, low, high, guesses - slate.turns);
  board.querySelector("h2").after(list);
  if (open) {
    open.setAttribute("x", String(Math.min(1000 * (low - min) / (max - min + 1), 984)));
    open.setAttribute("width", String(Math.max(1000 * (high - low + 1) / (max - min + 1), 16)));
  }
  if (slate.solved)
    board.querySelectorAll(".choices, .slot").forEach((part) => part.remove());
}

/** @param {Slate} slate @param {Voice} voice */
function paintSlate(slate, voice) {
  const { solved, slots, search } = slate.puzzle;

  if (slate.solved && solved)
    return voice.parse(solved);
  const board = voice.parse(slate.html);

  board.querySelectorAll("button").forEach((piece) => paintPiece(slate, piece));
  if (slots)
    paintSlots(slate, board);
  if (search)
    paintSearch(slate, board, voice);
  return board;
}
