"""The built-in lists as Mexico and Spain get them keep to the rules of the lists."""

import re

import pytest
import test_words as rules

pytestmark = [pytest.mark.plain, pytest.mark.parametrize("country", ["mx", "es"])]

# Correct words that the dictionaries of Debian 12 or 13 lack.
LOCAL_WORDS = {"Claus", "betabel", "catarina", "clóset", "glu", "gripa", "jitomate", "piedrecitas",
               "pizarrón", "puzle", "resbaladilla"}
FOREIGN = {
    "mx": "zumos? ordenador(es)? coches? patatas? gafas jersey nevera piscina ducha pizarra césped "
          "tomate acera gripe peonza mamadera torta",
    "es": "jugo computadoras? autos? carros? cobija alberca enojo enojarse suéter trompo video "
          "banqueta playera maní mamadera torta",
}


def read_changes(country):
    rows = rules.read_lines(rules.RESOURCES / f"countries/{country}.tsv")
    return [(name, old, rules.Entry(*entry)) for name, old, *entry in
            (row.split("\t") for row in rows)]


def adapt(country):
    lists = {words.id: words._replace(entries=list(words.entries))
             for words in rules.lists_in("es")}
    for name, old, entry in read_changes(country):
        entries = lists[name].entries
        if old:
            entries[[each.word for each in entries].index(old)] = entry
        else:
            entries.append(entry)
    return list(lists.values())


def test_changed_lists_keep_the_rules(country, monkeypatch):
    monkeypatch.setattr(rules, "LISTS", adapt(country))
    for words in rules.LISTS:
        rules.test_entries_are_well_formed(words)
        rules.test_every_level_has_enough_entries(words)
        rules.test_an_easy_picture_stands_for_one_word_of_its_theme(words)
        rules.test_an_easy_word_is_short_enough_for_a_new_reader(words)
    rules.test_nothing_is_repeated("es")
    rules.test_an_easy_picture_does_not_stand_for_two_words_that_fit_the_same_blanks("es")
    rules.test_spelling_themes_practice_their_letters()
    rules.test_no_clue_has_a_double_meaning_that_is_known()
    rules.test_no_word_or_clue_is_rude("es")


def test_no_new_clue_gives_its_word_away(country):
    assert [entry for _, _, entry in read_changes(country)
            if rules.giveaways(entry.word, entry.clue, "es")] == []


def test_new_words_are_well_spelt(country):
    shown = set().union(*(words.words_shown() for words in adapt(country)))
    assert rules.unknown_words(shown - rules.words_shown_in("es"), "es") - LOCAL_WORDS == set()


def test_no_word_or_clue_is_from_another_country(country):
    foreign = re.compile("|".join(FOREIGN[country].split()))
    assert [word for words in adapt(country) for word in words.words_shown()
            if foreign.fullmatch(word.lower())] == []
