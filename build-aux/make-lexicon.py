#!/usr/bin/env python3
"""Writes every form of every word of a language, as src/coach/lexicon.c reads them.

Usage: make-lexicon.py LANGUAGE OUTPUT HUNSPELL.dic HUNSPELL.aff SPELLINGS RUDE-WORDS LIST...

The output is sorted lines of `key<tab>item item…`. A form is a stem and an ending. Their keys have
no marks, and an item spells its stem or ending only if it has some:

    stem        the number of a set of endings, and the stem
    SET:ending  an AdiWordUse, and the ending
    =word       its other valid spellings, with _ for a space
    ~word       the first of the words that sound like it
    <word       nothing: it is an article
"""

import functools
import os.path
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

NAME, RARE, CONJUGATED, LISTED, COMMON = range(1, 6)
PLAIN = str.maketrans("áéíóúüñ", "aeiouun")
UNSTRESSED = str.maketrans("áéíóú", "aeiou")
WORD = re.compile("[a-záéíóúüñ]+")
# Cantá and cantás are right, but seldom what CANTA and CANTAS stand for.
VOSEO = {("ar", "á"), ("ar", "ás"), ("er", "é"), ("er", "és")}
NOUN_FLAGS = "SG"
LONGEST_CONDITION = 7

Table = defaultdict[str, dict[str, None]]


def read_rows(path: str) -> list[str]:
    return [row for row in Path(path).read_text("utf-8").splitlines() if row and row[0] != "#"]


class Affixes:
    """The rules of a Hunspell affix file."""

    def __init__(self, path: str) -> None:
        self.rules: dict[tuple[str, str], dict[re.Pattern[str], list[tuple[str, str, str]]]]
        self.rules = defaultdict(lambda: defaultdict(list))
        for row in read_rows(path):
            if row.startswith(("PFX", "SFX")) and len(fields := row.split()) > 4:
                kind, flag, strip, add, condition = fields[:5]
                add, _, more = add.partition("/")
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                self.rules[kind, flag][pattern].append((strip.strip("0"), add.strip("0"), more))

    def match(self, kind: str, flag: str, word: str) -> Iterator[tuple[str, str, str]]:
        for pattern, rules in self.rules.get((kind, flag), {}).items():
            if pattern.search(word):
                yield from rules

    def add_prefixes(self, word: str, flags: str) -> list[str]:
        return [add + word.removeprefix(strip)
                for flag in flags for strip, add, _ in self.match("PFX", flag, word)]

    @functools.cache
    def inflect(self, tail: str, flag: str, use: int) -> tuple[str, frozenset[tuple[str, int]]]:
        """What the forms of a word's end have in common, and their endings with their uses."""
        forms = {tail: use}
        for strip, add, more in self.match("SFX", flag, tail):
            form = tail.removesuffix(strip) + add
            is_noun = flag in NOUN_FLAGS or more != ""
            form_use = min(use, use if is_noun else RARE if (strip, add) in VOSEO else CONJUGATED)
            plurals = [form.removesuffix(s) + a for s, a, _ in self.match("SFX", more, form)]
            for each in filter(WORD.fullmatch, [form, *plurals]):
                forms[each] = max(forms.get(each, 0), form_use)
        stem = os.path.commonprefix(list(forms))
        return stem, frozenset((form[len(stem):], use) for form, use in forms.items())


class Lexicon:
    def __init__(self) -> None:
        self.table: Table = defaultdict(dict)
        self.sets: dict[frozenset[tuple[str, int]], int] = {}

    def add_item(self, prefix: str, text: str, number: int) -> None:
        plain = text.translate(PLAIN)
        self.table[prefix + plain][f"{number}{text if text != plain else ''}"] = None

    def add_forms(self, stem: str, endings: frozenset[tuple[str, int]]) -> None:
        if endings not in self.sets:
            self.sets[endings] = len(self.sets)
            for ending, use in sorted(endings):
                self.add_item(f"{self.sets[endings]}:", ending, use)
        self.add_item("", stem, self.sets[endings])

    def add_word(self, word: str, use: int) -> None:
        if WORD.fullmatch(word):
            self.add_forms(word, frozenset({("", use)}))

    def add_entry(self, affixes: Affixes, word: str, flags: str, use: int) -> None:
        head, tail = word[:-LONGEST_CONDITION], word[-LONGEST_CONDITION:]
        if not flags:
            self.add_word(word, use)
        for flag in flags:
            stem, endings = affixes.inflect(tail, flag, use)
            self.add_forms(head + stem, endings)


def make_spanish_plural(word: str) -> str:
    if word[-1] in "sx" or " " in word:
        return word
    if word[-1] not in "dhlnrzjy":
        return word + "s"
    if re.search("[áéó]n$|[^aeo][íú]n$", word):
        return word.translate(UNSTRESSED) + "es"
    return re.sub("z$", "c", word) + "es"


def inflect_row(language: str, words: list[str]) -> Iterator[list[str]]:
    """A row of spellings, and the same in the plural and, if it ends in o/a, in the feminine."""
    if language == "en":
        yield from (words, [word + "s" for word in words])
        return
    for ending in "oa" if words[0].endswith("o/a") else "o":
        singulars = [word.replace("o/a", ending) for word in words]
        yield from (singulars, [make_spanish_plural(word) for word in singulars])


def add_spellings(lexicon: Lexicon, language: str, path: str) -> list[str]:
    """Returns the words that the file calls rare."""
    rare = []
    for row in read_rows(path):
        kind, text = row.split("\t")
        words = text.split(", ")
        if kind == "rare":
            rare += words
        elif kind == "articles":
            lexicon.table.update({f"<{word}": {} for word in words})
        elif kind == "sound":
            lexicon.table.update({f"~{word}": {words[0]: None} for word in words})
        else:
            for forms in inflect_row(language, words) if kind == "noun" else [words]:
                for word in forms:
                    lexicon.add_word(word, LISTED)
                    for other in forms:
                        if other != word:
                            lexicon.table[f"={word}"][other.replace(" ", "_")] = None
    return rare


def main(language: str, output: str, dic: str, aff: str, spellings: str, rude_words: str,
         *lists: str) -> None:
    lexicon, affixes, rare = Lexicon(), Affixes(aff), set(read_rows(rude_words))
    rare.update(add_spellings(lexicon, language, spellings))
    for row in read_rows(dic)[1:]:
        word, _, flags = row.strip().partition("/")
        use = NAME if word != word.lower() else RARE if word in rare else LISTED
        # Irregular forms, such as «frio» from «freír», are entries with no flags.
        if not flags and word.isascii():
            use = min(use, CONJUGATED)
        if WORD.fullmatch(word := word.lower()):
            for each in [word, *affixes.add_prefixes(word, flags)]:
                lexicon.add_entry(affixes, each, flags, use)
    for path in lists:
        if f"#language: {language}\n" in Path(path).read_text("utf-8"):
            for row in read_rows(path):
                for word in re.findall(r"\w+", " ".join(row.lower().split("\t")[:2])):
                    lexicon.add_word(word, COMMON)
    lines = (f"{key}\t{' '.join(items)}\n".encode() for key, items in lexicon.table.items())
    Path(output).write_bytes(b"".join(sorted(lines)))


if __name__ == "__main__":
    main(*sys.argv[1:])
