"""What pupils do in their tasks, and the marks that it earns them."""
import collections
import random
import shutil

import pytest

from support.programs import SOURCE_DIR, Cli
from support.pupils import (GROUP, add_group, add_task, change_store, copy_to, do_task, read_marks,
                            read_report, set_closed)

SLIPS = {"volcán": "bolcán", "hervir": "ervir", "víbora": "vívora", "gente": "jente",
         "lluvia": "yuvia", "cereza": "seresa", "árbol": "arbol", "huevo": "uevo",
         "campo": "canpo", "pingüino": "pinguino", "jirafa": "girafa", "queso": "keso",
         "zapato": "sapato", "lápiz": "lapiz", "bombero": "bonbero"}
WORDS = list(SLIPS)
ANA = ("Ana", "Tarea 1")


@pytest.fixture
def school(cli):
    add_group(cli, "Ana", "Beto")
    return cli


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other").mkdir()
    return Cli(tmp_path / "other")


def each_word(lines):
    return [line for word in WORDS for line in [*lines(word), "s"]]


def needs_help(cli, pupil="Ana"):
    return any(row["necesita ayuda"] == "sí" for row in read_report(cli) if row["jugador"] == pupil)


def shift_clock(cli, days):
    """As if all that this computer holds had been done with its clock off by so many days."""
    for table, column in ("facts", "at"), ("words", "seen_at"):
        change_store(cli, f"UPDATE {table} SET {column} = {column} + ?", days * 86_400_000_000)


def test_the_commands_and_their_columns(school):
    add_task(school, 1, "write", WORDS[:2])
    assert school("tasks").stdout == school("tasks", "--group", GROUP).stdout \
        == f"1\t{GROUP}\tTarea 1\n"
    assert school("report", "--tasks").stdout.splitlines() == [
        "jugador,tarea,total,bien,con pista,corregidas,sin resolver,porcentaje",
        "Ana,Tarea 1,2,0,0,0,2,0", "Beto,Tarea 1,2,0,0,0,2,0"]
    school("tasks", "--group", "9.º", status=1)
    school("play", "hangman", "--task", 1, status=2)
    school("play", "hangman", "--task", "uno", "--player", "Ana", status=2)
    school("play", "bulls", "--task", 1, "--player", "Ana", status=2)
    school("play", "hangman", "--task", 2, "--player", "Ana", status=1)
    assert "Zoe" in school("play", "hangman", "--task", 1, "--player", "Zoe", status=1).stderr
    assert {row["jugador"] for row in read_report(school)} == {"Ana", "Beto"}


def test_a_misspelling_outlasts_another_round(school):
    add_task(school, 1, "write", ["volcán"])
    do_task(school, 1, "Ana", "bolcán")
    school("play", "hangman", "--write", "--secret", "sol", "--player", "Ana", stdin="sol\n")
    shown = do_task(school, 1, "Ana", "volcán")
    assert "Intento 2" in shown and "★☆☆" in shown and "1 corregida" in shown
    assert read_marks(school)[ANA] == [1, 0, 0, 1, 0, 0]


def test_every_word_misspelt_and_corrected(school):
    add_task(school, 1, "write", WORDS)
    shown = do_task(school, 1, "Ana", *each_word(lambda word: [SLIPS[word], word]))
    assert "¡Terminaste tu tarea! 15 corregidas." in shown and "★★" not in shown
    assert read_marks(school)[ANA] == [15, 0, 0, 15, 0, 0]
    assert len(read_report(school, "--spelling")) == 15
    assert needs_help(school) and not needs_help(school, "Beto")


def test_every_word_after_a_hint(school):
    add_task(school, 1, "write", WORDS)
    shown = do_task(school, 1, "Ana", *each_word(lambda word: ["?", word]))
    assert shown.index("vale la mitad") < shown.index("Te muestro una letra")
    assert "15 con pista" in shown and shown.count("★★☆") == 15
    assert read_marks(school)[ANA] == [15, 0, 15, 0, 0, 50]


def test_a_task_that_is_closed_keeps_the_answer_under_way(school):
    add_task(school, 1, "write", WORDS[:3])
    with school.start("play", "hangman", "--task", 1, "--player", "Ana") as playing:
        while "Intento 1" not in playing.stdout.readline():
            pass
        set_closed(school, 1, True)
        shown = playing.communicate("volcán\ns\nhervir\n")[0]
    assert "se cerró" in shown and "Terminaste" not in shown
    assert "se cerró" in do_task(school, 1, "Ana", "hervir")
    assert read_marks(school)[ANA] == [3, 1, 0, 0, 2, 33]
    set_closed(school, 1, False)
    do_task(school, 1, "Ana", "hervir")
    assert read_marks(school)[ANA] == [3, 2, 0, 0, 1, 67]


def test_a_finished_task_deals_nothing(school):
    add_task(school, 1, "write", ["sol"])
    assert do_task(school, 1, "Ana", "sol", "s", "mar").count("Intento") == 1
    assert do_task(school, 1, "Ana", "sol") == "¡Terminaste tu tarea! 1 bien.\n"


def test_hangman_has_the_same_four_outcomes(school):
    add_task(school, 1, "hangman", ["sol", "mar", "vaca", "pan"])
    do_task(school, 1, "Ana", "z", "s", "o", "l", "s", "?", "mar", "s", "baca", "vaca", "s", *"qwx")
    # Leaving the word gives no chance back.
    assert "Te quedan 3 oportunidades" in do_task(school, 1, "Ana", *"kjf")
    assert read_marks(school)[ANA] == [4, 1, 1, 1, 1, 38]


@pytest.mark.parametrize("word, clue, tries", [
    ("video", "Se ve.", ["vídeo"]), ("hierba", "Es verde.", ["yerba"]),
    ("cansado/a", None, ["cansada"]), ("la regla", None, ["regla"]), ("CAMION", None, ["camión"]),
    ("serpiente", "Repta.", ["culevra", "vibora", "serpiente"]),
    ("tubo", "Un tubo", ["tuvo", "tubo"]),
    ("serpiente", "Repta.", ["culebra"] * 7 + ["serpiente"]), ("tubo", None, ["tuvo", "tubo"])])
def test_right_spanish_costs_nothing(school, word, clue, tries):
    add_task(school, 1, "write", [word], clue=clue)
    shown = do_task(school, 1, "Ana", *tries)
    assert shown.count("busco otra palabra") == len(tries) - 1
    assert read_marks(school)[ANA] == [1, 1, 0, 0, 0, 100]
    assert not read_report(school, "--spelling")


def test_the_owl_never_says_that_a_misspelling_exists(school):
    add_task(school, 1, "write", ["serpiente"])
    assert "existe" not in do_task(school, 1, "Ana", "culevra", "vibora")
    assert "«víbora» existe" in do_task(school, 1, "Ana", "víbora")


def test_a_corrected_word_is_not_learnt(school):
    add_task(school, 1, "write", ["volcán"])
    do_task(school, 1, "Ana", "xqwzk", "volcán")
    assert read_marks(school)[ANA] == [1, 0, 0, 1, 0, 0]
    row = read_report(school)[0]
    assert (row["palabras aprendidas"], row["palabras en práctica"]) == ("0", "1")


def test_a_variant_in_a_clue_is_blanked(school):
    clue = "La yerba, o hierba, es verde."
    add_task(school, 1, "write", ["hierba"], clue=clue)
    (school.home / "lista.tsv").write_text(f"hierba\t{clue}\n", encoding="utf-8")
    listed = school("play", "hangman", "--write", "--list", school.home / "lista.tsv", stdin="")
    for shown in do_task(school, 1, "Ana"), listed.stdout:
        assert "La ___, o ___, es verde." in shown


@pytest.mark.parametrize("clue", [None, "lluvia", "¡La lluvia!"])
def test_the_outline_stays_after_a_hint_and_a_slip(school, clue):
    add_task(school, 1, "write", ["lluvia"], clue=clue)
    assert do_task(school, 1, "Ana", "?", "yuvia").count("_u_ia") == 3


@pytest.mark.parametrize("days", [-400, 0, 400])
def test_no_clock_picks_the_result(school, other, days):
    add_task(school, 1, "write", WORDS[:2])
    copy_to(school, other)
    do_task(school, 1, "Ana", "volcán", "s", "?", "hervir")
    do_task(other, 1, "Ana", "bolcán", "volcán", "s", "hervir")
    shift_clock(other, days)
    copy_to(other, school)
    copy_to(school, other)
    assert read_marks(school)[ANA] == read_marks(other)[ANA] == [2, 0, 1, 1, 0, 25]


def test_marks_of_version_2_keep_the_best_outcome(cli, other):
    """The fixture was played with that release. Each pupil's name says what she did."""
    store = cli.home / "data/adivina/progress.sqlite"
    store.parent.mkdir(parents=True)
    shutil.copy(SOURCE_DIR / "tests/store/fixtures/marks-2.sqlite", store)
    outcomes = {"Bien": 1, "Sinónimo": 1, "Variante": 1, "Pista": 2, "Falta": 3, "Interrumpida": 3,
                "Rendida": 4, "Saltada": 4, "Abierta": 4}
    for _ in range(2):
        assert {pupil: mark.index(1, 1) for (pupil, _), mark in read_marks(cli).items()} == outcomes
        other("merge", SOURCE_DIR / "tests/store/fixtures/marks-2.sqlite")
        copy_to(other, cli)
    assert len(read_report(cli, "--spelling")) == 3
    do_task(cli, 1, "Abierta", "hierba")
    assert read_marks(cli)["Abierta", "Tarea 1"] == [1, 0, 1, 0, 0, 50]


@pytest.mark.parametrize("version", [3, 4])
def test_a_store_and_a_backup_open_whole(cli, other, version):
    store = cli.home / "data/adivina/progress.sqlite"
    store.parent.mkdir(parents=True)
    shutil.copy(SOURCE_DIR / f"tests/store/fixtures/progress-{version}.sqlite", store)
    other("merge", SOURCE_DIR / f"tests/store/fixtures/backup-{version}.adivina")
    for each in cli, other:
        assert read_marks(each)[ANA] == [4, 1, 1, 1, 1, 38]
        if version >= 4:
            assert [key for key in read_marks(each) if key[1] == "Editada"] \
                == [("Ana", "Editada"), ("Zoe", "Editada")]
            assert read_marks(each)["Zoe", "Editada"] == [2, 1, 0, 0, 1, 50]
        assert "1 bien · 1 con pista · 2 corregidas" in do_task(each, 1, "Ana", "gente")
        assert "Felicidades" in each("play", "hangman", "--player", "Beto", stdin="o\nl\n").stdout


def test_a_task_of_version_3_for_one_pupil_stays_hers(cli):
    store = cli.home / "data/adivina/progress.sqlite"
    store.parent.mkdir(parents=True)
    shutil.copy(SOURCE_DIR / "tests/store/fixtures/progress-3.sqlite", store)
    change_store(cli, "UPDATE tasks SET player = (SELECT id FROM players WHERE name = 'Ana')")
    assert read_marks(cli) == {ANA: [4, 1, 1, 1, 1, 38]}


class Computer:
    """What one computer has been told, worked out with none of the program's code."""

    def __init__(self, cli):
        self.cli, self.events, self.closings = cli, set(), 0

    def did(self, pupil, word):
        return collections.Counter(event[3] for event in self.events if event[1:3] == (pupil, word))

    def next_word(self, pupil, words):
        return next((word for word in words
                     if not self.did(pupil, word).keys() & {"right", "quit"}), None)

    def mark(self, pupil, words):
        counts = [0] * 4
        for word in words:
            did = self.did(pupil, word)
            counts[3 if not did["right"] else 2 if did["slip"] or did["quit"]
                   else 1 if did["hint"] else 0] += 1
        return [len(words), *counts, int((counts[0] + counts[1] / 2) * 100 / len(words) + 0.5)]

    def sit(self, rand, numbers, pupil, words):
        """The pupil makes a few moves, and is then interrupted."""
        lines = []
        for _ in range(rand.randint(1, 5)):
            word = self.next_word(pupil, words)
            if word is None or self.closings % 2:
                lines.append(words[0])
                break
            did = self.did(pupil, word)
            kind = rand.choice(["right"] * 4 + ["synonym", "quit"]
                               + ["slip"] * 2 * (did["slip"] < 2) + ["hint"] * (not did["hint"]))
            self.events.add((next(numbers), pupil, word, kind))
            lines += {"right": [word, "s"], "quit": ["me rindo", "s"], "slip": [SLIPS[word]],
                      "hint": ["?"], "synonym": ["ventana"]}[kind]
        do_task(self.cli, 1, pupil, *lines)

    def check(self, words):
        assert read_marks(self.cli) == {(pupil, "Tarea 1"): self.mark(pupil, words)
                                        for pupil in ("Ana", "Beto")}
        spelling = read_report(self.cli, "--spelling")
        assert sorted((row["jugador"], row["palabra"]) for row in spelling) \
            == sorted(event[1:3] for event in self.events if event[3] == "slip")
        for pupil in "Ana", "Beto":
            _, right, hinted, *_ = self.mark(pupil, words)
            done = sum(bool(self.did(pupil, word).keys() & {"right", "quit"}) for word in words)
            failing = done >= 3 and right + hinted / 2 < 0.6 * done
            slips = sum(bool(self.did(pupil, word)["slip"]) for word in words)
            # No two of the words break the same rule, so slips alone never call for help, unless
            # the rounds were given up too.
            if failing or sum(self.did(pupil, word)["quit"] for word in words) < 3:
                assert needs_help(self.cli, pupil) == failing, (pupil, slips)


@pytest.mark.parametrize("seed", range(6))
def test_made_up_stories(school, other, seed):
    rand, numbers = random.Random(seed), iter(range(10**6))
    words = ["volcán", "hervir", "gente", "lluvia", "cereza", "campo", "queso"]
    add_task(school, 1, "write", words)
    copy_to(school, other)
    computers = [Computer(school), Computer(other)]

    def merge(source, target):
        copy_to(source.cli, target.cli)
        target.events |= source.events
        target.closings = max(source.closings, target.closings)
        target.check(words)

    for _ in range(18):
        here, there = rand.sample(computers, 2)
        step = rand.choice(["sit"] * 6 + ["merge", "clock", "close", "stray"])
        if step == "merge":
            merge(there, here)
        elif step == "clock":
            shift_clock(here.cli, rand.randint(-900, 900))
        elif step == "close" or here.closings % 2 and rand.random() < 0.5:
            here.closings += 1
            set_closed(here.cli, 1, here.closings % 2 == 1)
        elif step == "stray":
            here.cli("play", "bulls", "--secret", "1234", "--player", "Ana", stdin="1234\n")
        else:
            here.sit(rand, numbers, rand.choice(["Ana", "Beto"]), words)
    at_random = [rand.sample(computers, 2) for _ in range(2)]
    for source, target in [*at_random, computers, computers[::-1]]:
        merge(source, target)
    for options in [], ["--tasks"]:
        assert read_report(school, *options) == read_report(other, *options)
