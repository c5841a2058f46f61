// What a child's moves at home come to, and the code that carries them back. It touches no page.
// src/homework deals the deck, and replays these moves by the rules of class.
/* exported ALPHABET, Move, letterOf, startRun, playMove, readTry, outcomeOf, encodeRun */
"use strict";

/**
 * @typedef {object} Try A wrong try that the coach has judged.
 * @property {string} text
 * @property {number} [free] It costs nothing, as another real word does.
 * @property {number} [slip] It makes the word a corrected one.
 * @property {string} [tip]
 * @property {string} [marked] HTML, with its mistakes marked.
 *
 * @typedef {object} Word
 * @property {string} word
 * @property {string[]} forms Every spelling that is right.
 * @property {Try[]} tries
 * @property {string} spelling How it is written, if the teacher typed it otherwise.
 * @property {string} opening
 * @property {string} outline With no clue, all that says which word is to be written.
 * @property {number} riddled Its clue has words.
 * @property {string} clue HTML, with the picture.
 * @property {string} blanks HTML.
 *
 * @typedef {object} Stop
 * @property {string} game
 * @property {string} title
 * @property {string} idea
 * @property {string} sticker
 * @property {string} landmark
 * @property {string} example HTML.
 * @property {{difficulty: number, up: number, down: number}[]} ladder The steps below the top.
 * @property {Puzzle[][]} puzzles By difficulty.
 *
 * @typedef {object} Deck
 * @property {number} task
 * @property {number} edition
 * @property {string} language
 * @property {Word[]} [words]
 * @property {Stop[]} [stops]
 * @property {number} written The words are to be written whole.
 * @property {number} chances
 * @property {number} hintSteps In hangman, the last gives a letter.
 * @property {number} longest
 * @property {number} mostPuzzles
 * @property {string[]} scenes By misses, and then the one for a win.
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} art The data of each picture, by its address.
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} one Texts that count one thing.
 * @property {Record<string, string>} many
 *
 * @typedef {number | string} AnyMove A letter's place in the alphabet, a Move, or a try as typed.
 * @typedef {{kind: string, letter?: string, judged?: Try}} News
 * @typedef {ReturnType<typeof startItem>} Item
 *
 * @typedef {object} Run One child's go at the task.
 * @property {string} name
 * @property {number} id
 * @property {number} minutes When she last moved.
 * @property {AnyMove[]} moves
 * @property {number[][]} [pauses] For each, the moves before it and the minute of the last one.
 * @property {Item[]} items Those that she has begun. The last is open, unless she has finished.
 */

const ALPHABET = "abcdefghijklmnñopqrstuvwxyz";
const Move = { SOLVED: 0, WRONG: 1, WORD: 27, TEXT: 28, HINT: 29, CLUE: 30, END: 31 };
const PUZZLES_PER_MISS = 4;

/** @param {string} character @returns {string} Its letter of the alphabet, or "". */
function letterOf(character) {
  const small = character.toLowerCase();

  return small === "ñ" ? small : small.normalize("NFD")[0].replace(/[^a-z]/, "");
}

/**
 * What counts in a written word.
 * @param {string} text
 */
const spell = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) || []).join(" ");
/**
 * What counts in hangman.
 * @param {string} text
 */
const fold = (text) => Array.from(text, (each) => letterOf(each) || each.replace(/\D/g, "")).join("");

/**
 * Whether half the letters of each are in the other, as in a misspelling.
 * @param {string} text
 * @param {string} word
 */
function isNear(text, word) {
  const unused = Array.from(fold(text));
  const shared = Array.from(fold(word)).filter((letter) =>
    unused.includes(letter) && unused.splice(unused.indexOf(letter), 1)).length;

  return 2 * shared >= shared + Math.max(unused.length, fold(word).length - shared);
}

/** @param {Deck} deck @param {number} place */
function startItem(deck, place) {
  const stop = deck.stops && deck.stops[place];

  return {
    word: deck.words && deck.words[place],
    stop,
    over: false,
    won: false,
    hints: 0,
    // At a word.
    letters: /** @type {string[]} */ ([]),
    misses: /** @type {string[]} */ ([]),
    hintStep: 0,
    clued: Boolean(deck.written),
    slipped: false,
    unjudged: false,
    // At a stop.
    step: 0,
    best: 0,
    puzzles: 0,
    missed: 0,
    stuck: 0,
    dealt: [1, 0, 0],
    puzzle: stop && stop.puzzles[0][0],
    puzzleHints: 0,
    counted: false,
  };
}

/** @param {Item} item */
const findHidden = (item) => Array.from(item.word.word, letterOf).find(
  (letter) => letter && !item.letters.includes(letter));

/** @param {Deck} deck @param {Item} item @param {string} guess @param {boolean} right */
function takeTurn(deck, item, guess, right) {
  if (!right)
    item.misses.push(guess);
  item.hintStep = 0;
  item.won = right && (guess.length > 1 || !findHidden(item));
  item.over = item.won || item.misses.length === deck.chances;
}

/** @param {Deck} deck @param {Item} item @param {string} text @returns {?News} */
function playTry(deck, item, text) {
  const { word, forms, tries } = item.word;
  const right = forms.some((form) => spell(form) === spell(text)) ||
    (!deck.written && fold(word) === fold(text));
  const judged = tries.find((each) => spell(each.text) === spell(text));

  if (!right && judged && judged.free)
    return { kind: "free", judged };
  if (!deck.written && item.misses.some((miss) => fold(miss) === fold(text)))
    return null;
  if (!right) {
    item.slipped = item.slipped || Boolean(judged && judged.slip);
    item.unjudged = item.unjudged || !judged;
  }
  // It may be another real word, which in a written round costs no chance.
  if (!right && !judged && deck.written && !isNear(text, word))
    return { kind: "unknown" };
  takeTurn(deck, item, text, right);
  return { kind: right ? "right" : "wrong", judged };
}

/** @param {Deck} deck @param {Item} item @returns {?News} */
function playHint(deck, item) {
  const letter = findHidden(item);

  item.hints++;
  if (!letter)
    return { kind: "allShown" };
  if (!deck.written && item.hintStep < deck.hintSteps - 1) {
    item.clued = true;
    return { kind: ++item.hintStep < deck.hintSteps - 1 ? "nudge" : "lastNudge" };
  }
  item.letters.push(letter);
  item.over = item.won = !deck.written && !findHidden(item);
  return { kind: "present", letter };
}

/** @param {Deck} deck @param {Item} item @param {AnyMove} move @returns {?News} */
function playAtWord(deck, item, move) {
  if (typeof move === "string" || move === Move.WORD)
    return playTry(deck, item, typeof move === "string" ? move : item.word.word);
  if (move === Move.HINT)
    return playHint(deck, item);
  if (move === Move.CLUE) {
    item.clued = true;
    return { kind: "clue" };
  }
  const letter = ALPHABET[move];
  const right = fold(item.word.word).includes(letter);

  if (item.letters.includes(letter))
    return null;
  item.letters.push(letter);
  takeTurn(deck, item, letter, right);
  return { kind: right ? "hit" : "absent", letter };
}

/**
 * A puzzle counts once: at its first miss, or else when it is solved.
 * @param {Deck} deck
 * @param {Item} item
 * @param {AnyMove} move
 * @returns {News}
 */
function playAtStop(deck, item, move) {
  const { ladder, puzzles } = item.stop;
  const helped = move === Move.HINT && ++item.puzzleHints > 1;

  item.hints += Number(helped);
  if (!item.counted && (helped || move !== Move.HINT)) {
    item.counted = true;
    item.puzzles++;
    item.missed += Number(move === Move.WRONG);
    item.step = move === Move.SOLVED ? ladder[item.step].up : ladder[item.step].down;
    item.best = Math.max(item.best, item.step);
    item.stuck = item.step === 0 ? item.stuck + 1 : 0;
  }
  if (move === Move.SOLVED) {
    item.won = item.step === ladder.length;
    item.over = item.won || item.puzzles >= deck.mostPuzzles;
  }
  if (move === Move.SOLVED && !item.over) {
    const { difficulty } = ladder[item.step];

    item.puzzle = puzzles[difficulty][item.dealt[difficulty]++ % puzzles[difficulty].length];
    item.puzzleHints = 0;
    item.counted = false;
  }
  return { kind: "puzzle" };
}

/**
 * Plays the run's open item, and keeps the move unless it is refused. END gives the item up.
 * @param {Deck} deck
 * @param {Run} run
 * @param {AnyMove} move
 * @returns {?News}
 */
function playMove(deck, run, move) {
  const item = run.items[run.items.length - 1];
  const play = item.word ? playAtWord : playAtStop;
  const news = item.over ? null : move === Move.END ? { kind: "end" } : play(deck, item, move);

  if (!news)
    return null;
  if (move !== Move.END)
    run.moves.push(move);
  if (item.over || move === Move.END) {
    item.over = true;
    run.moves.push(Move.END);
    if (run.items.length < (deck.words || deck.stops).length)
      run.items.push(startItem(deck, run.items.length));
  }
  return news;
}

/** @param {Deck} deck @param {Omit<Run, "items">} saved @returns {Run} */
function startRun(deck, saved) {
  /** @type {Run} */
  const run = { pauses: [], ...saved, moves: [], items: [startItem(deck, 0)] };

  // A move that ends an item adds the END that follows it.
  while (run.moves.length < saved.moves.length && playMove(deck, run, saved.moves[run.moves.length]))
    continue;
  return run;
}

/**
 * @param {Deck} deck
 * @param {Item} item
 * @param {string} typed
 * @returns {?AnyMove} Null for what cannot be a word.
 */
function readTry(deck, item, typed) {
  const text = typed.replace(/\s+/g, " ").replace(/[\p{C}\p{Variation_Selector}]/gu, "").trim()
    .normalize("NFC");
  const characters = Array.from(text);
  const letters = characters.filter(letterOf);

  if (!deck.written && characters.length === 1 && letters.length === 1)
    return ALPHABET.indexOf(letterOf(text));
  if (letters.length < 2 || characters.length > deck.longest ||
      characters.some((each) => /[^\P{L}ªº]|\p{M}/u.test(each) && !letterOf(each)))
    return null;
  return text.toLowerCase() === item.word.word.toLowerCase() ? Move.WORD : text;
}

/**
 * From 0, right, to 3, unsolved, as in the report. Only the dictionary can tell whether a try that
 * the deck lacks was a slip or another word, so then it is null.
 * @param {Item} item
 * @returns {?number}
 */
function outcomeOf(item) {
  if (!item.won)
    return 3;
  if (item.slipped || item.missed * PUZZLES_PER_MISS > item.puzzles)
    return 2;
  return item.unjudged ? null : Number(item.hints > 0);
}

/** @param {number} number @returns {number[]} */
const encodeNumber = (number) =>
  number < 16 ? [number] : [16 + number % 16, ...encodeNumber(Math.floor(number / 16))];

/** @param {string} text @returns {number[]} */
const encodeText = (text) => [].concat(...Array.from(text, (each) => ALPHABET.includes(each) ?
  [ALPHABET.indexOf(each)] : [ALPHABET.length, ...encodeNumber(each.codePointAt(0))]), Move.END);

/**
 * In the format of docs/homework.md.
 * @param {Deck} deck
 * @param {Run} run
 */
function encodeRun(deck, run) {
  const moves = run.moves.map((move) => typeof move === "string" ? [Move.TEXT, ...encodeText(move)] : [move]);

  for (const [count, minutes] of run.pauses)
    moves[count - 1].push(Move.TEXT, Move.END, ...encodeNumber(Math.max(run.minutes - minutes, 0)));
  /** @type {number[]} */
  const symbols = [].concat(
    ...[deck.task, deck.edition, run.id, run.minutes].map(encodeNumber), encodeText(run.name), ...moves);
  const hash = symbols.reduce((sum, symbol) => Math.imul(sum ^ symbol, 16777619) >>> 0, 0x811c9dc5);

  for (let shift = 0; shift < 30; shift += 5)
    symbols.push(hash >>> shift & 31);
  return `ADIV1${symbols.map((symbol, i) => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[(symbol + 7 * i) % 32]).join("")}FIN`;
}
