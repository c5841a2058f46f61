"""The teacher's real desk, with pupils over HTTP."""
import socket
import subprocess

import pytest

from phones import LOOPBACK, Client, open_class
from support.teaching import DESK, answer, go_to, open_modal, open_teachers


def join(url, *names):
    pupils = [Client(url) for _ in names]
    for pupil, name in zip(pupils, names):
        assert pupil.join(name).status == 200
    return pupils


def test_the_projector_has_the_address_and_follows_the_class(app, tmp_path):
    url = open_class(app)
    open_modal(app, "Proyectar", "Clase en vivo")
    app.screenshot(tmp_path / "wall.png")
    scan = subprocess.run(["zbarimg", "--raw", "--quiet", "--nodbus", tmp_path / "wall.png"],
                          capture_output=True, text=True, check=True)
    assert scan.stdout.strip() == url

    app.switch_to(DESK)
    go_to(app, "Estudiantes")
    ana, = join(url, "Ana")
    ana.open("/play/hangman")
    for letter in "WXK":
        ana.send(guess=letter)
    app.switch_to("Clase en vivo")
    app.find(containing="Ana: Intento")
    assert not app.find_all(containing="Ver quién"), "the wall cannot show who is stuck"
    app.switch_to(DESK)
    app.keys("ctrl+w")
    app.switch_to("Sí, cerrarla")
    app.click("Sí, cerrarla", "push button")
    app.wait(lambda: app.titles() == ["Adivina"], "the desk and the projector to close")


def test_a_challenge_is_secret_until_it_is_revealed(app, cli):
    url = open_class(app)
    ana, luis, eva = join(url, "Ana", "Luis", "Eva")
    app.click("Reto")
    app.click("Secreto")
    app.type("?\n")
    app.find(containing="al menos 2 letras")
    app.keys("BackSpace")
    app.type("ñandú\n")
    app.find("Mostrar resultados")
    for pupil in ana, luis, eva:
        assert len(pupil.open("/play").letters) == 27
    assert "¡Reto nuevo!" in ana.page.text and "cada pista cuenta" in ana.page.text
    ana.send(guess="Z")
    assert "¡Felicidades!" in luis.send(guess="ñandú").text
    assert "Fin del juego" in ana.send(move="give-up").text
    for letter in "XYZ":
        eva.send(guess=letter)
    app.find("3 en la clase · 2 terminaron · 1 necesita ayuda")
    app.find(containing="Eva: Intento 4")
    app.click(containing="Ver quién")
    app.find(containing="Luis: Terminó. 0 victorias")
    app.find(containing="Eva: Necesita ayuda")
    shown = [*app.names(), *app.titles(), cli("report", status=0).stdout]
    for pupil in ana, luis, eva:
        shown += [pupil.open(path).text for path in ("/play", "/play/hangman", "/play/bulls")]
    assert "ñandú" not in " ".join(shown)

    assert "Luis,Ahorcado,1,1" in cli("report", status=0).stdout

    app.click("Duelos")
    answer(app, "Mostrarlos ahora")
    app.find("La respuesta: ñandú")
    late, = join(url, "Gil")
    for name in "1 jugada", "Luis: Participó", "Ana: Participó", "Gil: Llegó después":
        app.find(containing=name)
    assert not any("ayuda" in name or "Terminó" in name for name in app.names())
    for pupil, words in (luis, "puesto 1"), (ana, "no salió"), (eva, "no cuenta"), (late, "Este"):
        assert words in pupil.open("/play").text and "«ñandú»" in pupil.page.text
    app.quit()
    report = cli("report", status=0).stdout
    assert "Luis,Ahorcado,1,1" in report and "Ana,Ahorcado,1,0" in report


def test_rename_remove_lock_and_close(app):
    url = open_class(app)
    ana, luis = join(url, "<b>Ana", "Luis")
    app.click(containing="<b>Ana:")
    app.fill("Apodo", "luis\n")
    app.find(containing="ya tiene ese apodo")
    app.fill("Apodo", "Anita\n")
    app.find(containing="Anita: Eligiendo juego")
    assert "Anita" in ana.open("/play").text

    again = Client(url)
    assert again.join("anita").status == 409
    app.click("Es otra persona")
    app.gone("Es otra persona")
    assert "es de otra persona" in again.open("/play").text
    again.join("Anita")
    app.click("Dejar entrar")
    app.gone("Dejar entrar")
    ana = again

    app.screen.move(*app.scroll_to(app.find(role="push button", containing="Luis:")))
    for _ in range(2):
        app.screen.click(1)
    open_modal(app, "Sacar de la clase", "Sí, sacar")
    app.find("¿Sacar a Luis de la clase?")
    assert luis.open("/play").status == 200
    answer(app, "Sí, sacar")
    app.find("1 en la clase")
    app.click("Cerrar la entrada")
    app.find("Abrir la entrada")
    assert "te sacó de la clase" in luis.open("/play").text and "código" not in luis.page.text
    assert "La entrada está cerrada" in luis.join("Luis").text
    assert ana.open("/play/bulls").status == 200
    app.click("Abrir la entrada")
    assert luis.join("Luis").status == 200

    app.click("Cerrar clase")
    answer(app, "Sí, cerrarla", "Cancelar")
    app.click("Cerrar clase")
    answer(app, "Sí, cerrarla")
    app.find("Abrir una clase nueva")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, ana.port))


def test_a_class_that_was_left_open_is_offered(app, serve):
    server = serve("--secret", "73")
    ana = server.pupil("Ana", "number")
    ana.send(guess=50)
    server.crash()
    assert open_class(app, "Continuar la clase") == server.url
    assert "Intento 3" in ana.send(guess=80).text
    app.find(containing="Ana: Intento 3")


def test_a_class_whose_port_is_taken_goes_on_at_another(app, serve):
    server = serve("--secret", "73")
    ana = server.pupil("Ana", "number")
    ana.send(guess=50)
    server.crash()
    with socket.create_server((LOOPBACK, server.port)):
        moved = Client(open_class(app, "Continuar la clase"))
    app.find(containing="La dirección anterior estaba ocupada")
    assert moved.port != ana.port and moved.code == ana.code
    moved.cookie = ana.cookie
    assert "No soy Ana" in moved.open(f"/{moved.code}").text
    assert "Intento 2" in moved.open("/play/number").text


def test_the_keyboard_reaches_a_pupil(app):
    ana, = join(open_class(app), "Ana")
    app.find("1 en la clase")
    app.keys("Tab", "Tab", "Tab")
    assert app.focused().name.startswith("Ana: Eligiendo juego")
    app.keys("Return")
    app.type("Eva\n")
    app.find(containing="Eva: Eligiendo juego")
    assert "Eva" in ana.open("/play").text


def test_a_class_that_cannot_open_says_why(app):
    app.launch(env={"ADIVINA_CLASS_ADDRESS": "nowhere"})
    open_teachers(app)
    go_to(app, "Clase en vivo")
    app.click("Abrir una clase nueva")
    app.find(containing="«nowhere» no es una dirección IP")
