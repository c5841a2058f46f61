"""`adivina-cli serve`, as phones with no script see it."""
import csv
import os
import re
import socket
import ssl

import pytest

from phones import LOOPBACK, Client
from support.waiting import wait


def test_joining_leads_to_the_three_games(serve):
    page = serve().pupil("Ana").page
    assert re.findall('<a href="/play/[a-z]+">([^<]*)', page.html) == [
        "Ahorcado", "Toros y vacas", "Adivina el número"]


def test_a_won_round_reaches_the_report(serve, cli):
    server = serve("--secret", "ñandú")
    ana = server.pupil("=Ana", "hangman")
    assert ana.page.letters == "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
    for letter in "ZÑAND":
        assert "ñandú" not in ana.page.text
        assert letter not in ana.send(guess=letter).letters
    assert "Te quedan 5 oportunidades" in ana.page.text and "gallows/1.svg" in ana.page.html
    assert "¡Felicidades!" in ana.send(guess="U").text and "«ñandú»" in ana.page.text
    assert len(ana.send(move="again").letters) == 27
    server.stop()
    rows = list(csv.reader(cli("report", status=0).stdout.splitlines()))
    assert rows[1][:4] == ["'=Ana", "Ahorcado", "1", "1"]


@pytest.mark.parametrize("game, secret, guess, reply, refused, cause", [
    ("bulls", "0387", "0831", "1 toro y 2 vacas", "1123", "repetida"),
    ("number", "73", "90", "demasiado alto", "<diez>", "número"),
])
def test_guesses_refusals_and_giving_up(serve, game, secret, guess, reply, refused, cause):
    ana = serve("--secret", secret).pupil("Ana", game)
    assert reply in ana.send(guess=guess).text
    page = ana.send(guess=refused)
    assert cause in re.search('notice"[^>]*>([^<]*)', page.html)[1] and "Intento 2" in page.text
    assert f'value="{refused.replace("<", "&lt;").replace(">", "&gt;")}"' in page.html
    assert secret not in page.text
    page = ana.send(move="give-up")
    assert "Fin del juego" in page.text and secret in page.text


def test_a_form_plays_once_and_only_for_its_pupil(serve):
    server = serve("--secret", "0387")
    ana, luis = server.pupil("Ana", "bulls"), server.pupil("Luis", "bulls")
    form = {"step": ana.page.hidden("step"), "guess": "1234"}
    assert "Intento 1" in luis.open("/play/bulls", form).text
    for _ in range(2):
        assert "Intento 2" in ana.open("/play/bulls", form).text and "notice" not in ana.page.html
    page = ana.open("/play/bulls", {**form, "guess": "5678"})
    assert "Intento 2" in page.text and "Esa página era de antes" in page.text


def test_a_doubled_join_makes_one_pupil(serve):
    server = serve()
    first, second = Client(server.url), Client(server.url)
    form = {"code": first.code, "name": "Ana",
            "ticket": first.open(f"/{first.code}").hidden("ticket")}
    cookie = first.request("/join", form).headers["Set-Cookie"]
    assert re.fullmatch(r"adivina-\d+=\w{28}; .*HttpOnly; SameSite=Lax", cookie)
    assert second.open("/join", form).status == 200 and second.cookie == first.cookie
    assert Client(server.url).open("/join", form).status == 409


def test_a_name_in_use_asks_the_teacher(serve):
    server = serve("--secret", "73")
    old, new = server.pupil("Lucía", "number"), Client(server.url)
    old.send(guess=50)
    assert "Lucía ya está en la clase" in new.join("lucia").text
    assert new.open("/play/number").status == 409 and new.request("/version").text == "0"
    server.process.stdin.write("Lucía\n")
    wait(lambda: "Intento 2" in new.open("/play/number").text)
    assert "pasó a otro dispositivo" in old.open("/play").text


@pytest.mark.parametrize("ending", ["crash", "stop"])
def test_a_class_is_resumed_until_it_is_closed(serve, cli, tmp_path, ending):
    (tmp_path / "words.csv").write_text("nutria\ncastor\n")
    server = serve("--list", tmp_path / "words.csv")
    ana = server.pupil("Ana", "hangman")
    ana.send(guess="A")
    ana.send(guess="Z")
    getattr(server, ending)()
    (tmp_path / "words.csv").unlink()

    resumed = serve("--resume")
    assert resumed.url == server.url
    assert "sigue en marcha" in cli("serve", "--resume", "--port", 0, status=1).stderr
    page = ana.send(guess="T")
    assert len(page.letters) == 24 and "Te quedan 5" in page.text
    for _ in range(2):
        assert re.search("«(nutria|castor)»", ana.send(move="give-up").text)
        ana.send(move="again")
    resumed.close()
    assert "ninguna clase" in cli("serve", "--resume", status=1).stderr
    assert "Ana,Ahorcado,1,0" in cli("report", status=0).stdout


def test_a_class_whose_port_is_taken_resumes_on_a_free_one(serve, cli):
    server = serve()
    server.crash()
    with socket.create_server((LOOPBACK, server.port)):
        assert "No se pudo abrir" in cli("serve", "--resume", status=1).stderr
        resumed = serve("--resume")
    assert resumed.port != server.port and Client(resumed.url).code == Client(server.url).code


def test_hints_reminders_and_the_review(serve):
    ana = serve("--secret", "5082").pupil("Ana", "bulls")

    def bubble(page):
        return re.search('class="message hint"[^>]*>([^<]+)', page.html)[1]

    ana.send(guess="1234")
    assert len({bubble(ana.send(move="hint")) for _ in range(3)}) == 3
    ana.send(guess="1346")
    assert "intento 2" in bubble(ana.send(guess="1643")) and "pointed" in ana.page.html
    assert '<i class="crossed">6</i>43' in ana.send(move="cross 6 2").html
    assert re.search('aria-label="[123] estrellas?"', ana.send(guess="5082").html)
    assert ana.send(move="review").html.count("<progress") == 5


def test_a_group_shows_its_names_only_after_the_code(serve, cli, tmp_path):
    (tmp_path / "roster.txt").write_text("Lucía\nMateo\n")
    cli("roster", tmp_path / "roster.txt", "--group", "3.º B", status=0)
    assert "3.º C" in cli("serve", "--group", "3.º C", status=1).stderr
    phone = Client(serve("--group", "3.º B").url)
    for path in "/", "/play", "/BBBBBBBB":
        assert "Mateo" not in phone.open(path).html and 'name="name"' not in phone.page.html
    page = phone.open("/join", {"code": phone.code})
    assert re.findall('<button name="name" value="([^"]*)"><img', page.html) == ["Lucía", "Mateo"]
    assert phone.join("Eva").status == 403
    assert "No soy Mateo" in phone.join("Mateo").text


def test_the_path_is_the_first_link_in_a_game(serve):
    ana = serve().pupil("Ana")
    for game in "hangman", "bulls", "number":
        page = ana.open(f"/play/{game}").html
        assert re.search('<main><nav><a href="([^"]*)', page)[1] == f"/path/{game}"
        assert "Mi álbum" in ana.open(f"/path/{game}").text
    assert "Buscando rival" in serve("--duels").pupil("Ana").open("/path/bulls").text


def test_writing_a_word(serve, cli):
    server = serve("--secret", "volcán")
    ana = server.pupil("Ana")
    assert "volc" not in ana.open("/write/hangman").html and ana.page.letters == ""
    assert "<mark>b</mark>olc<mark>a</mark>n" in ana.send(guess="bolcan").html
    assert "volc" not in ana.page.html
    assert "¡Felicidades!" in ana.send(guess="volcán").text
    assert ana.open("/write/bulls").status == 404
    assert "Ana,volcán,bolcan,b-v tilde" in cli("report", "--spelling", status=0).stdout


def test_nicknames_stay_text(serve):
    server = serve("--duels", "--secret", 50)
    pupils = server.pupil('<b x="1">&'), server.pupil("O'Brien %s")
    for page in pupils[1].page, pupils[0].open("/play"), pupils[0].send(guess=1):
        assert "<b x" not in page.html and '<b x="1">&' in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "O'Brien %s" in page.text
    for name in "", "x" * 25, b"\xff\xfe":
        assert Client(server.url).join(name).status == 400


def test_wrong_codes_are_limited_and_the_right_one_still_works(serve):
    server = serve()
    stranger = Client(server.url)
    statuses = []
    while 429 not in statuses and len(statuses) < 100:
        statuses.append(stranger.open("/join", {"code": "AAAAAAAA", "name": "Eva"}).status)
        assert stranger.code not in stranger.page.html
    assert statuses[:10] == [403] * 10 and statuses[-1] == 429
    typed = f" {stranger.code[:4]}-{stranger.code[4:]} ".lower()
    assert "Ahorcado" in stranger.open("/join", {"code": typed, "name": "Eva"}).text


def test_strangers_and_other_sites_reach_nothing(serve):
    server = serve()
    ana, stranger = server.pupil("Ana", "bulls"), Client(server.url)
    for path, status in {"/": 200, "/play/bulls": 403, "/version": 403, "/favicon.ico": 404,
                         "/words/cotidianas.tsv": 404, "/art/../words/cotidianas.tsv": 404}.items():
        assert stranger.open(path).status == status and stranger.code not in stranger.page.html
    form = {"step": ana.page.hidden("step"), "move": "give-up"}
    for origin in "null", f"http://{LOOPBACK}:1":
        assert ana.request("/play/bulls", form, {"Origin": origin}).status == 403
    assert ana.request("/play/bulls", form, method="PUT").status == 405
    assert "Intento 1" in ana.open("/play/bulls").text


def test_limits_refuse_while_others_play_on(serve):
    server = serve("--secret", "73")
    ana, luis = server.pupil("Ana", "number"), server.pupil("Luis")
    with server.connect(), server.connect() as halfway:
        halfway.sendall(b"POST /join HTTP/1.1\r\nContent-Length: 50\r\n\r\nname=")
        assert luis.request("/play", {"guess": "1" * 500_000}).status == 413
        assert luis.request("/play", headers={"Padding": "x" * 9000}).status == 431
        assert any(luis.request("/version").status == 429 for _ in range(3000))
        assert "demasiado bajo" in ana.send(guess=5).text


def test_odd_requests_get_an_answer_and_leave_nothing_open(serve):
    server = serve()
    server.pupil("Ana")
    descriptors = len(os.listdir(f"/proc/{server.process.pid}/fd"))
    head = " HTTP/1.1\r\nHost: a\r\n"
    for request, status in {
            "GET / HTTP\r\n\r\n": 400, "GET / HTTP/1.1\r\n\r\n": 400, "GET / HTTP/1.0\r\n\r\n": 200,
            f"GET /%ff{head}\r\n": 403, f"OPTIONS *{head}\r\n": 405, f"HEAD /{head}\r\n": 200,
            f"GET /{head}\r\nGET /{head}\r\n": 200, f"GET /{head}Range: bytes=9-1,0-\r\n\r\n": 200,
            f"GET /{head}Cookie: =;;\"; a; a*=\r\n\r\n": 200, f"POST /join{head}\r\n": 403,
            f"POST /join{head}Content-Length: 7\r\n\r\n%=&&=%f": 403}.items():
        with server.connect() as connection:
            connection.sendall(request.encode())
            assert connection.makefile("rb").read().split()[1] == b"%d" % status, request
    wait(lambda: len(os.listdir(f"/proc/{server.process.pid}/fd")) <= descriptors)


def test_a_phone_that_tries_https_first_is_not_kept_waiting(serve):
    with serve().connect() as connection, pytest.raises((ssl.SSLError, ConnectionResetError)):
        connection.settimeout(8)
        ssl.create_default_context().wrap_socket(connection, server_hostname=LOOPBACK)


def test_a_duel_waits_without_a_script(serve):
    server = serve("--duels")
    refresh = '<noscript><meta http-equiv="refresh"'
    ana = server.pupil("Ana")
    assert "Buscando rival" in ana.page.text and refresh in ana.page.html
    luis = server.pupil("Luis")
    assert "Turno de Ana" in luis.page.text and refresh in luis.page.html
    assert "¡Te toca!" in ana.open("/play").text and refresh not in ana.page.html
    version = luis.request("/version").text
    ana.send(move="give-up")
    assert luis.request("/version").text != version
    assert "Ana se rindió." in luis.open("/play").text


def test_the_rivals_move_replaces_an_old_notice(serve):
    server = serve("--duels", "--level", "hard", "--seed", 1)
    ana, luis = server.pupil("Ana"), server.pupil("Luis")
    assert "no es tu turno" in luis.send(guess=2).text
    ana.open("/play")
    ana.send(guess=1)
    assert "Ana: 1, demasiado bajo" in luis.open("/play").text and "notice" not in luis.page.html


def test_a_duel_given_up_is_no_loss_for_the_rival(serve, cli):
    server = serve("--duels", "--level", "hard", "--seed", 1)
    ana, luis = server.pupil("Ana"), server.pupil("Luis")
    ana.open("/play")
    ana.send(guess=1)
    luis.send(move="give-up")
    server.close()
    report = cli("report", status=0).stdout
    assert "Luis,Adivina el número,1,0" in report and "Ana," not in report


def test_bulls_opens_with_its_authors(serve):
    assert "El equipo de Adivina" in serve().pupil("Ana", "bulls").page.text


def test_a_teachers_file_in_english(serve, tmp_path):
    (tmp_path / "words.csv").write_text("word,clue\notter,<i>Swims & plays\n")
    ana = serve("--list", tmp_path / "words.csv", "--lang", "en").pupil("Ana", "hangman")
    assert "You have 6 chances left" in ana.page.text and "Swims" not in ana.page.html
    assert "<i>Swims & plays" in ana.send(move="clue").text


def test_wrong_calls(serve, cli):
    for arguments in ("--port", "65536"), ("--address", "nowhere"), ("--secret", "?"), ("extra",), (
            "--resume", "--duels"):
        result = cli("serve", "--port", 0, *arguments, status=2)
        assert result.stderr and not result.stdout
    assert "No se pudo abrir la clase" in cli("serve", "--port", serve().port, status=1).stderr
