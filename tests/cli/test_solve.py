"""adivina-cli solve: the computer guesses each secret that it reads."""
import pytest


def solve(cli, game, secrets, *options):
    output = cli("solve", game, *options, stdin="\n".join(secrets) + "\n", status=0).stdout
    rows = [line.split("\t") for line in output.splitlines()]
    assert [secret for secret, _ in rows] == list(secrets)
    return [guesses.split(" ") for _, guesses in rows]


def test_numbers_take_seven_guesses_at_most(cli):
    secrets = [str(number) for number in range(1, 101)]
    rounds = solve(cli, "number", secrets)
    assert [guesses[-1] for guesses in rounds] == secrets
    assert max(map(len, rounds)) == 7


@pytest.mark.parametrize("level, secret", [("easy", "072"), ("normal", "0972"), ("hard", "50972")])
@pytest.mark.parametrize("rival", ["good", "perfect"])
def test_codes_are_found_at_each_level(cli, level, secret, rival):
    [guesses] = solve(cli, "bulls", [secret], "--level", level, "--rival", rival, "--seed", 1)
    assert guesses[-1] == secret and len(guesses) <= 9


def test_hangman_stops_at_the_win_or_the_sixth_miss(cli):
    won, lost = solve(cli, "hangman", ["pequeño", "xkwq"])
    assert set(won) >= set("PEQUEÑO") and won[-1] in "PEQUEÑO"
    assert len([letter for letter in lost if letter not in "XKWQ"]) == 6
    assert lost[-1] not in "XKWQ" and len(set(lost)) == len(lost)


def test_the_language_of_the_words_is_not_that_of_the_messages(cli):
    [spanish] = solve(cli, "hangman", ["butterfly"])
    assert solve(cli, "hangman", ["butterfly"], "--lang", "en") == [spanish]
    [english] = solve(cli, "hangman", ["butterfly"], "--words", "en")
    assert english != spanish and set(english) >= set("BUTTERFLY")


def test_a_seed_repeats_the_guesses(cli):
    def play(seed):
        return solve(cli, "number", ["7", "93"], "--rival", "beginner", "--seed", seed)
    assert play(1) == play(1) != play(2)


def test_bad_lines_are_named_and_the_rest_are_solved(cli):
    lines = b"1123\n\n 0123 \r\n\xff\n" + b"9" * 1_000_000 + b"\n4567"
    result = cli("solve", "bulls", "--lang", "en", stdin=lines, status=1)
    assert [line.split("\t")[0] for line in result.stdout.splitlines()] == ["0123", "4567"]
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == \
        ["Line 1", "Line 4", "Line 5"]


def test_each_line_is_answered_before_the_next_is_read(cli):
    with cli.start("solve", "number") as process:
        process.stdin.write("25\n")
        assert process.stdout.readline() == "25\t50 25\n"
    assert process.returncode == 0


@pytest.mark.parametrize("arguments", [
    [], ["chess"], ["bulls", "--rival", "best"], ["bulls", "--level", "9"],
    ["bulls", "--seed", "x"], ["hangman", "--words", "fr"],
])
def test_a_wrong_call_exits_with_2(cli, arguments):
    result = cli("solve", *arguments, status=2)
    assert result.stderr and not result.stdout
