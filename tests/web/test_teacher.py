"""The teacher's real window, with pupils over HTTP."""
import socket
import subprocess

import pytest

from phones import LOOPBACK, Client, open_class


def join(url, *names):
    pupils = [Client(url) for _ in names]
    for pupil, name in zip(pupils, names):
        assert pupil.join(name).status == 200
    return pupils


def test_the_qr_code_holds_the_address(app, tmp_path):
    url = open_class(app)
    app.screenshot(tmp_path / "wall.png")
    scan = subprocess.run(["zbarimg", "--raw", "--quiet", "--nodbus", tmp_path / "wall.png"],
                          capture_output=True, text=True, check=True)
    assert scan.stdout.strip() == url
    assert app.resize(360, 600) == (360, 600)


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
    assert "¡Felicidades!" in luis.send(guess="ñandú").text
    assert "Fin del juego" in ana.send(move="give-up").text
    for letter in "XYZ":
        eva.send(guess=letter)
    app.find("3 en la clase · 2 terminaron · 1 necesita ayuda")
    app.find(containing="Luis: Terminó. 0 victorias")
    app.find(containing="Eva: Necesita ayuda")
    shown = [*app.names(), *app.titles(), cli("report", status=0).stdout]
    for pupil in ana, luis, eva:
        shown += [pupil.open(path).text for path in ("/play", "/play/hangman", "/play/bulls")]
    assert "ñandú" not in " ".join(shown)

    app.click("Mostrar resultados")
    app.find("La respuesta: ñandú")
    app.find(containing="Luis: Ganó en 1 intento")
    assert next(name for name in app.names() if "victoria" in name).startswith("Luis")
    assert all("«ñandú»" in pupil.open("/play").text for pupil in (ana, luis, eva))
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

    app.click(containing="Luis:")
    app.click("Sacar de la clase")
    app.find("1 en la clase")
    app.click("Cerrar la entrada")
    assert "no estás en esta clase" in luis.open("/play").text
    assert "La entrada está cerrada" in luis.join("Luis").text
    assert ana.open("/play/bulls").status == 200
    app.click("Abrir la entrada")
    assert luis.join("Luis").status == 200

    app.click("Cerrar clase")
    app.click("Seguir jugando")
    app.click("Cerrar clase")
    app.click("Sí, cerrarla")
    app.wait(lambda: "La clase" not in app.titles())
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, ana.port))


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
    app.click("Docentes")
    app.click("Abrir clase")
    app.switch_to("La clase")
    app.find(containing="«nowhere» no es una dirección IP")
