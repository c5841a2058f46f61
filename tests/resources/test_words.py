"""The built-in word lists: their format, size, spelling and fitness for children."""

import os
import re
import subprocess
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

pytestmark = pytest.mark.plain

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parents[1] / "resources"

HEADERS = ["adivina-list", "title", "language", "picture", "group"]
LEVELS = ["easy", "normal", "hard"]
DICTIONARIES = {"es": "es_ES", "en": "en_US"}
# Hunspell's Spanish lacks some plain words, such as pingüino, which this list has.
SPANISH_WORDS = Path("/usr/share/dict/spanish")
SPELLING_THEMES = {
    "ortografia-b-v": "[bv]",
    "ortografia-c-s-z": "[csz]",
    "ortografia-dieresis": "g[uü][eéií]",
    "ortografia-enie": "ñ",
    "ortografia-g-j": "[gj]",
    "ortografia-h": "(?<!c)h",
    "ortografia-ll-y": "ll|y[aeiouáéíóú]",
    "ortografia-tildes": "[áéíóú]",
}

# What inflection and the common derivations add to a stem, without accents.
ENDINGS = {
    "es": "(?:c?it[oa]|ill[oa]|er[oa]|eria|ista|[ai]d[oa]|[ai]?dora?|os[oa]|[aei]r|[aeo])?(?:e?s)?",
    "en": "(?:ing|ed|er|est|ful|y|ie|e)?s?",
}
# Words that carry no meaning of their own, so that a clue may share them with its entry.
FUNCTION_WORDS = {
    "es": set("a al como con cuando de del el en es esta estar hay la las lo los mas no para "
              "por que quien se ser sin su tiene todo tus un una y".split()),
    "en": set("a an and for in is it of on the this to with you".split()),
}

# Innocent word by word, but older children would snigger.
DOUBLE_MEANINGS = re.compile(r"(separa|abr)\w* las piernas|saca\w* la leche|duro y peludo|"
                             r"largo y (duro|hueco)|\bla (saca|mete)\b", re.IGNORECASE)

PICTOGRAPH = "[\u2190-\u2bff\U0001f004-\U0001faff]\ufe0f?"
ONE_EMOJI = re.compile(f"[0-9]\ufe0f\u20e3|{PICTOGRAPH}(?:\u200d{PICTOGRAPH})*")


class Entry(NamedTuple):
    word: str
    clue: str
    level: str
    emoji: str = ""


class WordList(NamedTuple):
    id: str
    text: str
    header: dict[str, str]
    entries: list[Entry]

    @property
    def language(self) -> str:
        return self.header["language"]

    def words_shown(self) -> set[str]:
        texts = [self.header["title"], *(f"{e.word} {e.clue}" for e in self.entries)]
        return set(split_words(" ".join(texts)))


class Twins(NamedTuple):
    secrets: list[str]
    words: list[str]


def read_list(path: Path) -> WordList:
    text = path.read_bytes().decode()
    lines = text.removesuffix("\n").split("\n")
    header = dict(line[1:].split(": ", 1) for line in lines[:len(HEADERS)])
    entries = [Entry(*line.split("\t")) for line in lines[len(HEADERS):]]
    return WordList(path.stem, text, header, entries)


def read_lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[a-z]+)?", text)


def fold(text: str) -> str:
    return text.lower().translate(str.maketrans("áéíóúü", "aeiouu"))


def stem(word: str, language: str) -> str:
    """Cuts the ending off, and evens out the spellings that an ending changes (pez, peces)."""
    match = re.fullmatch(f"(.{{3,}}?){ENDINGS[language]}", word)
    root = match[1] if match else word
    if language == "es":
        return re.sub("(?:z|qu)$", "c", root).replace("ue", "o").replace("ie", "e")
    return re.sub(r"(.)\1$", r"\1", root)


def are_related(first: str, second: str, language: str) -> bool:
    """Tells whether two words share a stem, or one is built on the other (girasol, gira)."""
    short, long = sorted((stem(first, language), stem(second, language)), key=len)
    inner, outer = sorted((first, second), key=len)
    return (short == long
            or len(short) >= 4 and long.startswith(short)
            or len(inner) >= 4 and (outer.startswith(inner) or outer.endswith(inner)))


def giveaways(word: str, clue: str, language: str) -> list[str]:
    hidden = split_words(fold(word))
    shown = split_words(fold(clue))
    ignored = FUNCTION_WORDS[language]
    if len(hidden) > 1:
        hidden = [part for part in hidden if part not in ignored]
    return [seen for seen in shown for part in hidden
            if seen == part or seen not in ignored and are_related(part, seen, language)]


def rejected_by_hunspell(words: set[str], language: str) -> set[str]:
    result = subprocess.run(["hunspell", "-i", "utf-8", "-d", DICTIONARIES[language], "-L"],
                            input="\n".join(words) + "\n", env=os.environ | {"LC_ALL": "C.UTF-8"},
                            capture_output=True, encoding="utf-8", check=True)
    return set(result.stdout.split())


def diminutive_bases(word: str) -> set[str]:
    """Gives the words that this could be a regular diminutive of (hojita, hoja)."""
    match = re.fullmatch("(.{3,})it([oa])s?", word.lower())
    if not match:
        return set()
    before_c = match[1].removesuffix("c")
    return {match[1], re.sub("gü$", "gu", match[1]) + match[2],
            re.sub("on$", "ón", before_c), re.sub("in$", "ín", before_c)}


def unknown_words(words: set[str], language: str) -> set[str]:
    unknown = rejected_by_hunspell({word for word in words if len(word) > 1}, language)
    if language != "es":
        return unknown
    listed = set(read_lines(SPANISH_WORDS))
    bases = set().union(*map(diminutive_bases, unknown))
    known_bases = bases - rejected_by_hunspell(bases, language)
    return {word for word in unknown
            if word.lower() not in listed and not diminutive_bases(word) & known_bases}


def rude_pattern(language: str) -> re.Pattern[str]:
    lines = read_lines(RESOURCES / "rude-words" / f"{language}.txt")
    return re.compile("|".join(line.replace("*", ".*") for line in lines))


LISTS = [read_list(path) for path in sorted((RESOURCES / "words").glob("*.tsv"))]
TWINS = [Twins(line.split("\t")[0].split(", "), re.split(", |\t", line))
         for line in read_lines(RESOURCES / "coach/twins.tsv")]
each_list = pytest.mark.parametrize("words", LISTS, ids=lambda words: words.id)
LESSON_WORDS = read_list(RESOURCES / "coach/lesson-words.tsv")
each_list_and_lessons = pytest.mark.parametrize("words", [*LISTS, LESSON_WORDS],
                                                ids=lambda words: words.id)
each_language = pytest.mark.parametrize("language", DICTIONARIES)


def lists_in(language: str) -> list[WordList]:
    return [words for words in LISTS if words.language == language]


def words_shown_in(language: str) -> set[str]:
    return set().union(*(words.words_shown() for words in [*LISTS, LESSON_WORDS]
                         if words.language == language))


def repeats(items) -> list[str]:
    return [item for item, count in Counter(items).items() if count > 1]


@each_list
def test_file_and_header_are_well_formed(words):
    assert re.fullmatch("[a-z]+(-[a-z]+)*", words.id)
    assert unicodedata.is_normalized("NFC", words.text)
    assert words.text.endswith("\n") and "\r" not in words.text
    assert list(words.header) == HEADERS
    assert words.header["adivina-list"] == "1"
    assert 0 < len(words.header["title"]) <= 22
    assert words.language == ("en" if words.id.startswith("en-") else "es")
    assert ONE_EMOJI.fullmatch(words.header["picture"])
    assert words.header["group"] in ("topics", "spelling", "sayings")


@each_list_and_lessons
def test_entries_are_well_formed(words):
    for entry in words.entries:
        assert re.fullmatch("[a-zñ]{2,}|[a-zñ]+(,? [a-zñ]+)+", fold(entry.word)), entry
        assert len(entry.word) <= 40, entry
        assert re.fullmatch(r"[A-ZÁÉÍÓÚÑ¿¡«]\S*( \S+)*[.!?]", entry.clue), entry
        assert len(entry.clue) <= 90, entry
        assert entry.level in LEVELS, entry
        if entry.emoji or entry.level == "easy" and words is not LESSON_WORDS:
            assert ONE_EMOJI.fullmatch(entry.emoji), entry


@each_list
def test_every_level_has_enough_entries(words):
    counts = Counter(entry.level for entry in words.entries)
    assert counts["easy"] >= 10 and counts["normal"] >= 8 and counts["hard"] >= 8


@pytest.mark.parametrize("language, themes, entries", [("es", 32, 1600), ("en", 10, 420)])
def test_there_are_enough_themes_and_entries(language, themes, entries):
    assert len(lists_in(language)) >= themes
    assert sum(len(words.entries) for words in lists_in(language)) >= entries


def test_starter_list_has_its_words():
    starter = next(words for words in LISTS if words.id == "programacion")
    assert starter.header["title"] == "Programación"
    assert {entry.word for entry in starter.entries} >= {
        "algoritmo", "arreglo", "avance", "ciclo", "contenedora", "cuerpo", "inicio",
        "instrucciones", "patrón", "recorrido", "vector"}


@each_language
def test_nothing_is_repeated(language):
    lists = lists_in(language)
    entries = [entry for words in [*lists, LESSON_WORDS] if words.language == language
               for entry in words.entries]
    assert repeats(entry.word.lower() for entry in entries) == []
    assert repeats(entry.clue for entry in entries) == []
    assert repeats(words.header["title"] for words in lists) == []
    assert repeats(words.header["picture"] for words in lists) == []


@each_list
def test_an_easy_picture_stands_for_one_word_of_its_theme(words):
    easy = {entry.emoji for entry in words.entries if entry.level == "easy"}
    assert repeats(entry.emoji for entry in words.entries if entry.emoji in easy) == []


@each_language
def test_an_easy_picture_does_not_stand_for_two_words_that_fit_the_same_blanks(language):
    # In a theme of actions, the child knows that the picture stands for a verb.
    assert repeats((entry.emoji, len(entry.word)) for words in lists_in(language)
                   if words.id not in ("acciones", "en-actions")
                   for entry in words.entries if entry.level == "easy") == []


@each_list
def test_an_easy_word_is_short_enough_for_a_new_reader(words):
    assert [entry.word for entry in words.entries if entry.level == "easy"
            and max(map(len, entry.word.split())) > 10] == []


def test_twins_are_well_formed_and_each_secret_has_one_row():
    for row in TWINS:
        assert all(re.fullmatch("[a-zñáéíóú]+", word) for word in row.words), row
        assert len(row.words) > 1 and repeats(map(fold, row.words)) == [], row
    assert repeats(word for row in TWINS for word in row.secrets) == []
    assert [word for row in TWINS for word in row.words if rude_pattern("es").fullmatch(word)] == []


def test_a_clue_names_a_twin_if_one_would_fit_the_same_blanks():
    twins = {word: set(row.secrets) - {word} for row in TWINS for word in row.secrets}
    assert [entry.word for words in lists_in("es") for entry in words.entries
            if len(entry.word) in map(len, twins.get(entry.word, ()))
            and not any(twin in entry.clue for twin in twins[entry.word])] == []


def test_only_the_listed_exceptions_are_missing_from_the_dictionaries():
    exceptions = set(read_lines(HERE / "spelling-exceptions.txt"))
    for language in DICTIONARIES:
        assert unknown_words(words_shown_in(language), language) - exceptions == set()
    # Releases of a dictionary lack different words, so one that this release has may stay.
    assert exceptions - set().union(*map(words_shown_in, DICTIONARIES)) == set()


@pytest.mark.parametrize("language, right, wrong", [
    ("es", {"árbol", "pingüino", "hojita"}, {"arbol", "pinguino", "jirrafa", "uevito"}),
    ("en", {"giraffe"}, {"girafe"}),
])
def test_the_dictionary_notices_mistakes(language, right, wrong):
    assert unknown_words(right | wrong, language) == wrong


@each_list_and_lessons
def test_no_clue_gives_its_word_away(words):
    found = {entry.word: giveaways(entry.word, entry.clue, words.language)
             for entry in words.entries}
    assert {word: seen for word, seen in found.items() if seen} == {}


@each_list
def test_no_title_shows_a_word_of_its_list(words):
    title = split_words(fold(words.header["title"]))
    assert [entry.word for entry in words.entries if fold(entry.word) in title] == []


@pytest.mark.parametrize("word, clue, language, expected", [
    ("árbol", "Un ARBOL alto.", "es", ["arbol"]),
    ("pez", "Van con otros peces.", "es", ["peces"]),
    ("gato", "De pequeño es un gatito.", "es", ["gatito"]),
    ("zapatero", "Arregla zapatos.", "es", ["zapatos"]),
    ("dentista", "Cuida tus dientes.", "es", ["dientes"]),
    ("paraguas", "Detiene las aguas.", "es", ["aguas"]),
    ("Meter la pata", "La de las patas.", "es", ["patas"]),
    ("swim", "You go swimming.", "en", ["swimming"]),
    ("bedroom", "A room for sleep.", "en", ["room"]),
    ("sol", "Sale solamente de día.", "es", []),
])
def test_giveaways_are_recognized(word, clue, language, expected):
    assert giveaways(word, clue, language) == expected


def test_spelling_themes_practice_their_letters():
    themes = {words.id: words for words in LISTS if words.header["group"] == "spelling"}
    assert themes.keys() == SPELLING_THEMES.keys()
    for name, letters in SPELLING_THEMES.items():
        assert [e.word for e in themes[name].entries if not re.search(letters, e.word)] == []


def test_g_and_j_are_mostly_practised_where_they_sound_alike():
    entries = next(words.entries for words in LISTS if words.id == "ortografia-g-j")
    assert sum(not re.search("[gj][ei]", fold(entry.word)) for entry in entries) <= 5


def test_no_clue_has_a_double_meaning_that_is_known():
    assert [entry.clue for words in lists_in("es") for entry in words.entries
            if DOUBLE_MEANINGS.search(entry.clue)] == []


@each_language
def test_rude_word_files_are_well_formed(language):
    lines = read_lines(RESOURCES / "rude-words" / f"{language}.txt")
    assert [line for line in lines if not re.fullmatch(r"[a-zñáéíóúü]+\*?", line)] == []
    assert repeats(lines) == []


@pytest.mark.parametrize("language, rude, innocent", [
    ("es", "coger cogió concha mierdas pendejo", "año cono recoger computadora cálculo pera"),
    ("en", "ass fucking bitches", "class cocktail grape title button"),
])
def test_rude_words_are_told_from_innocent_ones(language, rude, innocent):
    pattern = rude_pattern(language)
    assert list(filter(pattern.fullmatch, f"{rude} {innocent}".split())) == rude.split()


@each_language
def test_no_word_or_clue_is_rude(language):
    pattern = rude_pattern(language)
    assert [word for word in words_shown_in(language) if pattern.fullmatch(word.lower())] == []
