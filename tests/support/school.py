"""Fills a store with groups of pupils who have done a term's work."""
import contextlib
import itertools
import random
import sqlite3
import time
from pathlib import Path

from .programs import Cli

ROUNDS_PER_PUPIL = 223
N_TASKS = 8
WEEK = 7 * 24 * 3600 * 10**6

NAMES = """Abril Alba Ana Bruno Camila Daniel Diego Elena Emma Gael Hugo Inés Iñaki Isabella Julia
Leo Lucas Lucía Luna Martín Mateo Mía Nicolás Noa Pablo Renata Santiago Sofía Tomás Valentina
""".split()
SURNAMES = "Díaz Flores García López Paz Ramos Rojas Ruiz Vargas".split()
SLIPS = [("volcán", "bolcan"), ("hervir", "erbir"), ("víbora", "vívora"), ("gente", "jente"),
         ("lluvia", "yuvia"), ("cereza", "seresa"), ("árbol", "arbol"), ("huevo", "uevo"),
         ("campo", "canpo"), ("pingüino", "pinguino")]
STOPS = [(game, stop) for game, stops in [("bulls", "bulls cows reply marked none-in"),
                                          ("number", "bigger doors between middle"),
                                          ("hangman", "vowels syllable b-v-h")]
         for stop in stops.split()]
GAMES = ["hangman", "bulls", "number"]


class School:
    """A group's rows depend only on its number, so the first is the same in any school."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._turns = itertools.count(1)
        self._now = int(time.time() * 10**6)

    def add_group(self, group: int) -> None:
        rand = random.Random(group)
        self._put("groups", id=group, name=f"{(group - 1) // 5 + 1}.º {'ABCDE'[(group - 1) % 5]}")
        tasks = [group * 100 + week for week in range(N_TASKS)]
        for week, task in enumerate(tasks):
            self._put("tasks", id=task, group_id=group, kind="write", title=f"Dictado {week + 1}",
                      language="es", created_at=self._now - (N_TASKS - 1 - week) * WEEK)
            for place, (word, _) in enumerate(SLIPS):
                self._put("task_items", task=task, place=place, game="hangman", item=word)
        for number, name in enumerate(NAMES):
            pupil, skill = group * 100 + number, rand.uniform(0.45, 1)
            self._put("players", id=pupil, name=name, name_key=name.casefold(), seen_at=pupil,
                      avatar=number % 12, group_id=group,
                      full_name=f"{name} {rand.choice(SURNAMES)} {rand.choice(SURNAMES)}")
            self._do_tasks(rand, pupil, skill, tasks)
            self._play(rand, pupil, skill)

    def _put(self, table: str, **row: object) -> None:
        self._database.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(row)})"
                               f" VALUES ({', '.join('?' * len(row))})", list(row.values()))

    def _put_fact(self, pupil: int, subject: str, kind: str, **more: object) -> None:
        turn = next(self._turns)
        self._put("facts", player=pupil, subject=subject, id=turn, turn=turn, kind=kind, **more)

    def _do_tasks(self, rand: random.Random, pupil: int, skill: float, tasks: list[int]) -> None:
        for week, task in enumerate(tasks):
            done = rand.choice([0, 6, 10, 10, 10]) if task == tasks[-1] else len(SLIPS)
            for place, (word, written) in enumerate(SLIPS[:done]):
                at = self._now - (N_TASKS - 1 - week) * WEEK - len(SLIPS) + place
                right = rand.random() < skill
                for kind, text in [("wrote", written), ("wrote", word), ("won", None)][right:]:
                    self._put_fact(pupil, word, kind, game="hangman", task=task, word=word,
                                   text=text, at=at)
                self._put("words", player=pupil, word_key=word, word=word, clue="Una adivinanza.",
                          misses=not right, step=3 * right, due=None if right else 1, last_round=1)

    def _play(self, rand: random.Random, pupil: int, skill: float) -> None:
        for index, game in enumerate(GAMES):
            wins = [rand.random() < skill for _ in range(index, ROUNDS_PER_PUPIL, len(GAMES))]
            stars = [won * rand.randint(1, 3) for won in wins]
            for number, won in enumerate(wins):
                self._put("results", player=pupil, game=game, number=number + 1, level="normal",
                          ended_at=self._now - (len(wins) - number) * N_TASKS * WEEK // len(wins),
                          won=won, attempts=6, hints=0, ease=won - 1, stars=stars[number])
            self._put("totals", player=pupil, game=game, played=len(wins), won=sum(wins),
                      winning_attempts=6 * sum(wins), hints=0, stars=sum(stars))
        for game, stop in rand.sample(STOPS, 7):
            solved, at = round(11 * skill), self._now - rand.randrange(N_TASKS * WEEK)
            mastered = rand.random() < skill - 0.2
            for kind in ["solved"] * solved + ["missed"] * (12 - solved) + ["mastered"] * mastered:
                self._put_fact(pupil, stop, kind, game=game, at=at)


def fill_school(home: Path, n_groups: int) -> Path:
    """Make the store of the user at `home`, and return its path."""
    Cli(home)("report")
    path = home / "data/adivina/progress.sqlite"
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        school = School(database)
        for group in range(1, n_groups + 1):
            school.add_group(group)
    return path
