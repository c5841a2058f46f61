"""The coach's hints, reminders and review, in the real windows."""


def test_hints_and_a_reminder(app):
    app.launch("--game", "bulls", "--secret", "0123")
    app.find("Intento 1")
    app.type("4567\n")
    for words in "Mira bien el intento 1", "tacha el 4, el 5, el 6 y el 7", "uno de los 360":
        app.click("Pista")
        app.find(containing=words)
    app.type("8951\n")
    app.find(containing="el 5 no está en el código")


def test_review_reads_out_its_chart(app):
    app.launch("--game", "bulls", "--secret", "0123")
    app.find("Intento 1")
    app.type("4567\n1032\n0123\n")
    app.click("Repaso")
    app.find(containing="Tu mejor jugada fue «1032»: de 360 posibilidades, quedaron 9.")
    app.find(containing="Al empezar: un montón de posibilidades. "
                        "Después de 4567: 360 posibilidades.")
    app.find(containing="La próxima vez")
    app.click("Jugar otra vez")
    app.find("Intento 1")
