"""adivina-cli path and puzzles. Each stop is checked by brute force, from its lines alone."""
import functools
import itertools
import re
import subprocess
import unicodedata
from pathlib import Path

import pytest

RESOURCES = Path(__file__).parents[2] / "resources"


@pytest.fixture
def puzzles(cli):
    def run(game, stop, count=30):
        output = cli("puzzles", game, stop, "--count", count, "--seed", 1).stdout
        lines = [line.split("\t") for line in output.splitlines()]
        assert len(lines) == count
        return [(question, symbols, given.split(), answer)
                for question, symbols, given, answer in lines]
    return run


def take(given, key):
    """Removes `key:value` from what is given, and returns the value."""
    [item] = [item for item in given if item.startswith(key + ":")]
    given.remove(item)
    return item.split(":")[1]


def test_each_game_lists_its_stops(cli):
    paths = [[line.split("\t") for line in cli("path", game, "--lang", "es").stdout.splitlines()]
             for game in ("hangman", "bulls", "number")]
    assert [len(path) for path in paths] == [12, 12, 11]
    assert len({stop for path in paths for stop, _ in path}) == 35
    assert paths[1][0] == ["bulls", "Los toros"]


def test_a_seed_gives_the_same_puzzles(cli):
    first, again, other = (cli("puzzles", "bulls", "padlock-3", "--seed", seed).stdout
                           for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(first.splitlines())) == 10


@pytest.mark.parametrize("arguments, named", [
    (["bulls", "nowhere"], "padlock-3"), (["bulls", "race"], "race"), (["chess", "bulls"], "chess"),
    (["bulls", "cows", "--count", "-1"], "-1"), (["bulls"], "--help")])
def test_a_wrong_call_names_its_cause(cli, arguments, named):
    result = cli("puzzles", *arguments, status=2)
    assert named in result.stderr and result.stdout == ""


def marks(secret, guess):
    return "".join("b" if s == g else "c" if g in secret else "-" for s, g in zip(secret, guess))


def counts(secret, guess):
    marked = marks(secret, guess)
    return f"{marked.count('b')},{marked.count('c')}"


def hits(row):
    return sum(map(int, row.split(":")[1].split(",")))


def digits(row):
    return set(row.split(":")[0])


def fitting(symbols, rows, length, score=counts):
    codes = map("".join, itertools.permutations(symbols, length))
    for guess, reply in (row.split(":") for row in rows):
        codes = [code for code in codes if score(code, guess) == reply]
    return list(codes)


def sure(question, symbols, rows, length):
    codes = fitting(symbols, rows, length)
    assert codes
    return "".join(d for d in symbols if all((d in code) == (question == "in") for code in codes))


def without_each(rows):
    return [rows[:i] + rows[i + 1:] for i in range(len(rows))]


@pytest.mark.parametrize("stop, mark", [("bulls", "b"), ("cows", "c")])
def test_animals_with_the_secret_in_view(puzzles, stop, mark):
    for i, (_, _, given, answer) in enumerate(puzzles("bulls", stop)):
        secret, [guess] = take(given, "secret"), given
        assert answer == "".join(g for g, m in zip(guess, marks(secret, guess)) if m == mark) != ""
        assert (set(marks(secret, guess)) >= {"b", "c"}) == (i % 3 == 2)


def test_the_whole_reply(puzzles):
    for _, _, given, answer in puzzles("bulls", "reply"):
        secret, choices = take(given, "secret"), take(given, "choices").split("|")
        assert answer == counts(secret, given[0]) and choices.count(answer) == 1


def test_a_marked_code_needs_its_marks(puzzles):
    for _, symbols, rows, answer in puzzles("bulls", "marked"):
        assert fitting(symbols, rows, len(answer), marks) == [answer]
        unmarked = [f"{guess}:{counts(answer, guess)}" for guess in (r.split(":")[0] for r in rows)]
        assert len(fitting(symbols, unmarked, len(answer))) > 1
        assert set(answer) <= set().union(*map(digits, rows))


@pytest.mark.parametrize("stop", ["none-in", "all-in", "one-change", "leftovers"])
def test_digits_that_are_surely_in_or_out(puzzles, stop):
    for question, symbols, rows, answer in puzzles("bulls", stop, 18):
        length = len(digits(rows[0]))
        assert answer == sure(question, symbols, rows, length) != ""
        if stop in ("none-in", "all-in"):
            telling = [row for row in rows if hits(row) == (0 if stop == "none-in" else length)]
            assert set(answer) == set().union(*map(digits, telling))
            assert sure(question, symbols, [r for r in rows if r not in telling], length) != answer
            continue
        assert all(sure(question, symbols, rest, length) == "" for rest in without_each(rows))
        first, second = map(digits, rows)
        if stop == "one-change":
            assert len(first - second) == 1 and set(answer) < first ^ second


@pytest.mark.parametrize("stop", ["no-bulls", "padlock-3", "padlock-4"])
def test_one_code_fits_and_no_row_is_spare(puzzles, stop):
    for question, symbols, rows, answer in puzzles("bulls", stop, 9):
        assert question == "code" and fitting(symbols, rows, len(answer)) == [answer]
        assert all(len(fitting(symbols, rest, len(answer))) > 1 for rest in without_each(rows))
        if stop == "no-bulls":
            assert all(":0," in row for row in rows) and len(answer) in map(hits, rows)
        else:
            assert len(answer) == int(stop[-1]) and len(answer) not in map(hits, rows)


def test_one_listed_code_could_be_and_every_row_counts(puzzles):
    for _, symbols, rows, answer in puzzles("bulls", "could-be"):
        choices = set(take(rows, "choices").split("|"))
        assert choices & set(fitting(symbols, rows, 3)) == {answer}
        assert all(len(choices & set(fitting(symbols, rest, 3))) > 1 for rest in without_each(rows))


def span(text):
    low, high = map(int, text.split("-"))
    return list(range(low, high + 1))


def possible(symbols, rows):
    guesses = [row.split(":") for row in rows]
    return [n for n in span(symbols)
            if all(n > int(guess) if side == "low" else n < int(guess) for guess, side in guesses)]


def numbers(given):
    return [int(choice) for choice in take(given, "choices").split("|")]


def test_one_door_is_bigger_or_smaller(puzzles):
    for _, symbols, rows, answer in puzzles("number", "bigger"):
        doors = numbers(rows)
        assert len(set(doors)) == 5 and set(doors) & set(possible(symbols, rows)) == {int(answer)}


def test_one_reply_closes_doors(puzzles):
    for _, symbols, rows, answer in puzzles("number", "doors"):
        assert len(rows) == 1
        assert span(answer) == [n for n in span(symbols) if n not in possible(symbols, rows)]


def test_two_replies_leave_a_range(puzzles):
    for question, symbols, rows, answer in puzzles("number", "between"):
        assert question == "range" and span(answer) == possible(symbols, rows)
        assert all(possible(symbols, [row]) != span(answer) for row in rows)


def test_one_guess_is_wasted(puzzles):
    for _, symbols, rows, answer in puzzles("number", "wasted"):
        assert set(numbers(rows)) - set(possible(symbols, rows)) == {int(answer)}


@pytest.mark.parametrize("stop, most", [("middle", 20), ("middle-100", 100)])
def test_the_middle_is_exact(puzzles, stop, most):
    for _, symbols, given, answer in puzzles("number", stop):
        left = possible(symbols, [row for row in given if not row.startswith("choices")])
        assert [n for n in left if n - left[0] == left[-1] - n] == [int(answer)]
        assert left[-1] <= most


@functools.cache
def guesses_needed(count):
    """Against a secret that dodges. A guess past the middle mirrors one before it."""
    return count and 1 + min(max(guesses_needed(below), guesses_needed(count - 1 - below))
                             for below in range((count + 1) // 2))


@pytest.mark.parametrize("stop, most", [("find-15", 15), ("find-100", 100), ("find-1000", 1000)])
def test_a_search_allows_just_enough_guesses(puzzles, stop, most):
    lines = puzzles("number", stop, 6)
    for count in range(most):
        guesses_needed(count)
    for _, symbols, given, answer in lines:
        allowed = int(take(given, "guesses"))
        assert allowed == guesses_needed(len(span(symbols))) == len(answer.split())
    assert len(span(lines[2][1])) == most


def test_how_many_guesses_are_enough(puzzles):
    for count in range(1000):
        guesses_needed(count)
    for _, symbols, given, answer in puzzles("number", "enough"):
        assert int(answer) == guesses_needed(len(span(symbols))) in numbers(given)


def secrets_won(count, below):
    """With how many of `count` secrets the player to move wins, by a guess that leaves `below`."""
    return 1 + sum(side - max((secrets_won(side, b) for b in range(side)), default=0)
                   for side in (below, count - 1 - below))


def test_one_move_in_the_race_is_best(puzzles):
    for _, symbols, given, answer in puzzles("number", "race", 12):
        doors = span(symbols)
        won = {door: secrets_won(len(doors), doors.index(door)) for door in numbers(given)}
        assert [door for door in won if won[door] == max(won.values())] == [int(answer)]


@functools.cache
def built_in_words():
    texts = [path.read_text() for path in (RESOURCES / "words").glob("*.tsv")]
    return {line.split("\t")[0] for text in texts if "#language: es" in text
            for line in text.splitlines()}


@functools.cache
def dictionary():
    return set(Path("/usr/share/dict/spanish").read_text().split()) | built_in_words()


def rude(words):
    lines = (RESOURCES / "rude-words/es.txt").read_text().splitlines()
    pattern = re.compile("|".join(line.replace("*", ".*")
                                  for line in lines if line and not line.startswith("#")))
    return set(filter(pattern.fullmatch, words))


def known_to_hunspell(words):
    return set(subprocess.check_output(["hunspell", "-i", "utf-8", "-d", "es_ES", "-G"], text=True,
                                       input="\n".join(words)).split())


def fillings(row, tiles):
    pattern = row.split(":")[0].replace("_", "{}")
    return {pattern.format(*(tile.strip("-") for tile in choice))
            for choice in itertools.product(tiles, repeat=pattern.count("{}"))}


@pytest.mark.parametrize("stop", ["first-letter", "vowels", "syllable", "pairs", "endings", "b-v-h",
                                  "g-j-ll-y", "c-s-z"])
def test_gaps_make_one_real_word_and_no_rude_one(puzzles, stop):
    wrong = set()
    for _, tiles, rows, answer in puzzles("hangman", stop, 150):
        for row in rows:
            [word] = fillings(row, tiles.split()) & dictionary()
            assert word in built_in_words()
            wrong |= fillings(row, tiles.split()) - {word}
            assert ":" in row or stop not in ("first-letter", "vowels", "syllable")
        if len(rows) == 1:
            assert word in fillings(row, answer if stop == "vowels" else [answer])
    # This harmless misspelling of cojín only begins like a listed word.
    assert rude(wrong) <= {"cogín"}
    # Only a rare form of an irregular verb gets past the dictionary, and the clue rules it out.
    assert len(known_to_hunspell(wrong)) <= len(wrong) / 20


@pytest.mark.parametrize("stop", ["first-letter", "syllable", "whole-word"])
def test_early_tiles_never_sound_alike(puzzles, stop):
    for _, tiles, _, _ in puzzles("hangman", stop, 150):
        letters = {tile[0] for tile in tiles.split()}
        assert not letters & set("hkq")
        assert stop == "whole-word" or not any(len(letters & set(alike)) > 1
                                               for alike in ("bv", "gj", "sz"))


def test_eight_tiles_spell_one_name_of_the_picture(puzzles):
    for _, tiles, _, answer in puzzles("hangman", "whole-word", 12):
        assert len(tiles.split()) == 8 and answer in built_in_words()
        spelt = set(map("".join, itertools.permutations(tiles.split(), len(answer))))
        assert spelt & built_in_words() == {answer}
        assert [word for word in spelt & dictionary() if word[:-1] == answer[:-1]] == [answer]


def test_one_word_fits_and_the_misses_count(puzzles):
    for _, words, given, answer in puzzles("hangman", "fits"):
        misses, [shown] = take(given, "not"), given
        shaped = [word for word in words.split()
                  if "".join(c if c in shown else "_" for c in word) == shown]
        assert len(shaped) > 1 and set(words.split()) <= built_in_words()
        assert [word for word in shaped if not set(word) & set(misses)] == [answer]


def test_one_letter_is_in_most_words(puzzles):
    for _, letters, words, answer in puzzles("hangman", "best-letter"):
        count = {letter: sum(letter in word for word in words) for letter in set("".join(words))}
        assert [letter for letter in count if count[letter] == max(count.values())] == [answer]
        assert answer in letters.split() and set(words) <= built_in_words()


def test_one_accent_makes_a_word(puzzles):
    wrong = set()
    for _, choices, [row], answer in puzzles("hangman", "accent", 300):
        assert set(choices.split()) & dictionary() == {answer} <= built_in_words()
        plain = unicodedata.normalize("NFD", answer).replace("\u0301", "")
        assert row.split(":")[0] == unicodedata.normalize("NFC", plain)
        wrong |= set(choices.split()) - {answer}
    assert len(known_to_hunspell(wrong)) <= len(wrong) / 50
