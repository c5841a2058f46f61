"""adivina-cli play --path."""
import re

import pytest


def walk(cli, game, *options, lines=()):
    return cli("play", game, "--path", "--lang", "es", *options,
               stdin="".join(f"{line}\n" for line in lines)).stdout


def answer_bigger(process):
    """Reads up to the next puzzle's doors, and returns the one that its question asks for."""
    example = False
    for line in process.stdout:
        example = "(Ejemplo)" in line or example and "○" not in line
        if question := re.match(r"¿Cuál es (mayor|menor) que", line):
            choose = max if question[1] == "mayor" else min
        elif "[" in line and not example:
            return choose(map(int, re.findall(r"\d+", line)))
    raise AssertionError("The walk ended")


def test_a_stop_is_mastered_and_the_next_run_goes_on(cli):
    with cli.start("play", "number", "--path", "--player", "Ana", "--lang", "es") as process:
        for _ in range(7):
            print(answer_bigger(process), file=process.stdin, flush=True)
        process.stdin.close()
        assert "¡Una pegatina para tu álbum!" in process.stdout.read()
    assert process.returncode == 0
    assert "Cierra las puertas  ○" in walk(cli, "number", "--player", "Ana")
    assert "Mayor o menor  ○" in walk(cli, "number", "--player", "Luis")


def test_a_wrong_code_is_explained_by_its_row(cli):
    output = walk(cli, "bulls", "--stop", "padlock-3", "--seed", 1, lines=["hola", "112", "012"])
    assert output.count("Escribe en orden 3 de estas opciones, sin repetir") == 3
    row = re.search(r"Si el secreto fuera 012, la fila (\d+) tendría", output)[1]
    pointed = [line for line in output.splitlines() if line.startswith("→")][-1]
    assert "".join(re.findall(r"\d", pointed))[:3] == row


def test_the_padlock_of_the_day_ignores_the_seed(cli):
    first, second = (walk(cli, "bulls", "--seed", seed, lines=["hoy"]).split("El candado del día")
                     for seed in (1, 2))
    assert first[1] == second[1] and "¿Qué código abre el candado?" in first[1]


@pytest.mark.parametrize("options, named", [(["--stop", "race"], "race"),
                                            (["--secret", "1234"], "--stop")])
def test_a_wrong_call_saves_nothing(cli, home, options, named):
    assert named in cli("play", "bulls", "--path", "--player", "Ana", *options, status=2).stderr
    assert not list(home.rglob("*.sqlite*")) + list(home.rglob("*.db"))


def test_a_padlocks_digit_is_crossed_out_and_then_circled(cli):
    shown = cli("play", "bulls", "--path", "--stop", "padlock-3", "--seed", 1,
                stdin="*5\n*5\n").stdout
    assert shown.index("5×") < shown.index("5○")
