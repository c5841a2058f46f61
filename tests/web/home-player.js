// Children for test_homework.py, who play inside the page since a request for each tap is slow.
/* exported walkStop, playAtRandom */
/* global ALPHABET, Move, startRun, playMove, readTry, outcomeOf, encodeRun */

/**
 * Taps through the stop on the screen, and returns what was amiss there.
 * @param {Stop} stop
 * @param {"right" | "hinted" | "wrong"} way How the first puzzles go. The rest are right.
 */
function walkStop(stop, way) {
  /** @param {string} selector @returns {HTMLButtonElement} */
  const find = (selector) => document.querySelector(selector);
  /** @param {string} value */
  const press = (value) => find(`button[value="${value}"]`).click();
  const isSolved = () => !find("#next").hidden;
  const check = () => find("#check").hidden || press("check");
  const dealt = [0, 0, 0];
  const faults = new Set();
  const look = () => {
    if (document.documentElement.scrollWidth > innerWidth)
      faults.add(`${stop.title} is too wide`);
    if (/undefined|%[sdu]|NaN/.test(find("#game").innerText) || find("#game img:not([src^=data])"))
      faults.add(find("#game").innerText);
  };

  /** @param {Puzzle} puzzle */
  function answerWrongly({ choices, right, oneTap, slots, search }) {
    const other = search ? 0 : choices.findIndex((text) => text !== choices[right[0]]);
    const picks = oneTap || search ? [other] : !slots ? right.length > 1 ? right.slice(1) : [other] :
      [other, ...right.slice(1).map((pick) => pick === other ? right[0] : pick)];

    picks.forEach((pick) => press(`tap ${pick}`));
    check();
    if (isSolved() || !find("#message").textContent)
      faults.add(`${stop.title} did not refute ${picks}`);
  }

  function followHints() {
    for (let hints = 0; hints < 200 && !isSolved(); hints++) {
      press("hint");
      look();
      if (find('.aim[value^="tap"]'))
        find('.aim[value^="tap"]').click();
      else if (/compru/i.test(find("#message").textContent))
        check();
    }
  }

  /** @param {Puzzle} puzzle */
  function answer({ choices, right, oneTap, slots, search }) {
    for (let turns = 0; turns < (search ? search.guesses : 1) && !isSolved(); turns++) {
      const ends = (find("#board h2").textContent.match(/\d+/g) || []).map(Number);
      const above = Array.from(document.querySelectorAll(".row"), (row) =>
        Number(row.querySelector(".tile") && row.querySelector(".tile").textContent) +
          (/mayor/.test(row.textContent) ? 1 : -1));
      const middle = String(ends.length > 1 ? (ends[0] + ends[1]) >> 1 : above[0]);

      while (find("button.slot"))
        find("button.slot").click();
      for (const picked of document.querySelectorAll('[aria-pressed][value^="tap"]:enabled'))
        if (!slots)
          press(picked.getAttribute("value"));
      (!search ? right : (oneTap ? [middle] : [...middle]).map((text) => choices.indexOf(text)))
        .forEach((pick) => {
          if (!slots && !oneTap && find(`.no[value="tap ${pick}"]`))
            press(`tap ${pick}`);
          press(`tap ${pick}`);
        });
      check();
    }
  }

  for (let count = 0, step = 0; step < stop.ladder.length; count++) {
    const { difficulty, up, down } = stop.ladder[step];
    const puzzle = stop.puzzles[difficulty][dealt[difficulty]++ % stop.puzzles[difficulty].length];
    const stumbles = count < { right: 0, hinted: 1, wrong: 3 }[way];

    if (!find("#begin").hidden)
      press("begin");
    if (stumbles && way === "wrong")
      answerWrongly(puzzle);
    look();
    if (stumbles && way === "hinted")
      followHints();
    else
      answer(puzzle);
    if (!isSolved())
      return [`${stop.title} is stuck at puzzle ${count}: ${find("#game").innerText}`];
    look();
    press("next");
    step = stumbles ? down : up;
  }
  look();
  press("next");
  return [...faults];
}

/**
 * For each name, the code of a seeded run, and the outcomes that the page would tell.
 * @param {Deck} deck
 * @param {string[]} names
 */
function playAtRandom(deck, names) {
  let seed = 24;
  /** @param {number} count */
  const draw = (count) => (seed = seed * 48271 % 2147483647) % count;
  /** @template T @param {ArrayLike<T>} list */
  const pick = (list) => list[draw(list.length)];

  /** @param {Item} item @param {number} care @param {boolean} strays */
  function chooseMove(item, care, strays) {
    const careful = draw(10) < care;

    if (item.stop)
      return careful && (!strays || item.counted || item.puzzles > 2) ? Move.SOLVED :
        pick(strays ? [Move.WRONG, Move.WRONG, Move.HINT] : [Move.HINT, Move.HINT, Move.WRONG]);
    const { word, forms, tries } = item.word;
    const kinds = careful ?
      [pick(forms), ...deck.written ? [word.toUpperCase()] : [...word]] :
      [Move.HINT, Move.HINT, pick(tries).text, pick(tries).text, ` ${word}. `, pick(ALPHABET), "ωx",
        ...strays ? ["perro", "xqzt", Move.END] : [], ...deck.written ? [] : [Move.CLUE]];
    const move = pick(kinds);

    return typeof move === "string" ? readTry(deck, item, move) : move;
  }

  return names.map((name, place) => {
    const run = startRun(deck, { name, id: place + 1, minutes: 0, moves: [] });

    for (let item; !(item = run.items[run.items.length - 1]).over;) {
      const move = chooseMove(item, deck.stops ? 4 + place / 2 : place / 2, place % 3 === 0);

      if (move !== null)
        playMove(deck, run, move);
    }
    const reloaded = startRun(deck, run);

    return [`${name}\n${encodeRun(deck, reloaded)}`, reloaded.items.map(outcomeOf)];
  });
}
