"""A group with tasks in a user's store, and its pupils at the terminal."""
import contextlib
import csv
import sqlite3
from typing import Optional, Sequence

from .programs import Changes, Cli

GROUP = "3.º A"
CLUE = "Una adivinanza."


def change_store(cli: Cli, sql: str, *values: object) -> None:
    path = cli.home / "data/adivina/progress.sqlite"
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute(sql, values)


def add_group(cli: Cli, *names: str) -> None:
    roster = cli.home / "roster.txt"
    roster.write_text("\n".join(names), encoding="utf-8")
    cli("roster", roster, "--group", GROUP)


def add_task(cli: Cli, task: int, kind: str, items: Sequence[str], game: str = "hangman",
             clue: Optional[str] = CLUE) -> None:
    """Its title is "Tarea 1" for the task 1."""
    change_store(cli, "INSERT INTO tasks (id, group_id, kind, title, language, created_at)"
                 " SELECT ?, id, ?, ?, 'es', ? FROM groups WHERE name = ?",
                 task, kind, f"Tarea {task}", task, GROUP)
    for place, item in enumerate(items):
        change_store(cli, "INSERT INTO task_items (task, place, game, item, clue)"
                     " VALUES (?, ?, ?, ?, ?)", task, place, game, item, clue)


def set_closed(cli: Cli, task: int, closed: bool) -> None:
    change_store(cli, "UPDATE tasks SET closed_at = ?, changes = changes + 1 WHERE id = ?",
                 1 if closed else None, task)


def do_task(cli: Cli, task: int, pupil: str, *lines: str, env: Changes = None) -> str:
    """Type `lines` at the task, and return what is shown."""
    return cli("play", "hangman", "--task", task, "--player", pupil, env=env,
               stdin="".join(f"{line}\n" for line in lines)).stdout


def read_report(cli: Cli, *options: str) -> list[dict[str, str]]:
    return list(csv.DictReader(cli("report", *options).stdout.splitlines()))


def read_marks(cli: Cli) -> dict[tuple[str, str], list[int]]:
    """By pupil and task: the total, the four outcomes and the percentage."""
    return {(row.pop("jugador"), row.pop("tarea")): [int(cell) for cell in row.values()]
            for row in read_report(cli, "--tasks")}


def copy_to(source: Cli, target: Cli) -> None:
    backup = source.home / "copia.adivina"
    backup.unlink(missing_ok=True)
    source("backup", backup)
    target("merge", backup)
