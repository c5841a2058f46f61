"""A homework file on a phone with no network, and what its reply puts in the report."""
import base64
import gzip
import json
import re

import pytest
from selenium.webdriver.common.keys import Keys

from phones import Browser
from support.firefox import Firefox
from support.programs import SOURCE_DIR, Cli
from support.pupils import add_group, add_task, change_store, read_marks, read_report
from support.waiting import wait

pytestmark = pytest.mark.plain

WIDTH, HEIGHT = 320, 568
NAMES = "Ana Bruno Camila Diego Elena Gael Hugo Inés Julia Leo Mateo Noa".split()
PLAYER = (SOURCE_DIR / "tests/web/home-player.js").read_text()
DRAWN = {"art", "html", "solved", "proofs", "hints", "rows", "example", "tip", "marked"}
VOICE = """
    speechSynthesis.getVoices = () => [{lang: "en-GB"}, {lang: "es_MX"}];
    speechSynthesis.speak = (speech) => window.said = [speech.lang, speech.text];
    speechSynthesis.onvoiceschanged();"""


class Phone:
    def open(self, path):
        self.go(path.as_uri())

    def shown(self, selector):
        return self.run("const part = document.querySelector(arguments[0]);"
                        "return !!part && part.getClientRects().length > 0", selector)

    def see(self, text):
        wait(lambda: text in self.run("return document.body.innerText"), text)
        assert self.run("""const page = document.documentElement;
            return [page.scrollWidth - page.clientWidth, innerWidth,
                    performance.getEntriesByType("resource").length,
                    [...document.images].filter((each) => !each.src.startsWith("data:")).length]
            """) == [0, WIDTH, 0, 0]

    def press(self, value):
        self.click(f'button[value="{value}"]')

    def click(self, selector):
        self.run("document.querySelector(arguments[0]).click()", selector)

    def enter(self, name):
        self.type("#name", name + Keys.ENTER)
        wait(lambda: self.run("return document.getElementById('me').textContent") == name, name)

    def guess(self, *texts):
        for text in texts:
            self.type("#guess", text + Keys.ENTER)

    def reply(self):
        return self.run("return document.getElementById('reply').value")


class ChromiumPhone(Phone):
    def __init__(self, profile):
        self.browser = Browser(profile, script=True)
        self.driver = self.browser.driver
        self.driver.set_network_conditions(offline=True, latency=0, throughput=0)
        self.go, self.run = self.driver.get, self.driver.execute_script

    def type(self, selector, keys):
        self.browser.all(selector)[0].send_keys(keys)


class FirefoxPhone(Phone):
    def __init__(self, profile):
        self.browser = Firefox(profile, WIDTH, HEIGHT)

    def go(self, url):
        self.browser.ask("Navigate", url=url)

    def run(self, script, *arguments):
        return self.browser.ask("ExecuteScript", script=script, args=arguments)

    def type(self, selector, keys):
        self.browser.ask("ElementSendKeys", id=self.browser.find(selector), text=keys)


def start(kind, tmp_path_factory):
    phone = kind(tmp_path_factory.mktemp("profile"))
    yield phone
    phone.browser.quit()


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    yield from start(ChromiumPhone, tmp_path_factory)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    yield from start(FirefoxPhone, tmp_path_factory)


class Homework:
    """A task of a new group, as a file. A browser keeps each task's runs, so ids differ."""
    count = 0

    def __init__(self, cli, kind, items, **more):
        Homework.count += 1
        self.cli, self.task, self.path = cli, 2**52 + Homework.count, cli.home / "tarea.html"
        add_group(cli, *NAMES)
        add_task(cli, self.task, kind, items, **more)
        change_store(cli, "UPDATE tasks SET title = 'Tarea', created_at = 1")
        self.save()

    def save(self):
        self.message = self.cli("homework", self.task, self.path).stdout
        self.html = self.path.read_text(encoding="utf-8")
        packed = re.search(r'id="deck"[^>]*>([^<]*)', self.html)[1]
        self.dealt = gzip.decompress(base64.b64decode(packed)).decode()
        # A browser's driver is slow to carry all the boards.
        self.deck = json.loads(self.dealt, object_hook=lambda part: {
            key: value for key, value in part.items() if key not in DRAWN})

    def receive(self, *replies):
        """The four outcomes of each pupil."""
        chat = self.cli.home / "chat.txt"
        chat.write_text("\n\n".join(replies), encoding="utf-8")
        assert self.cli("receive", chat).stderr == ""
        return {pupil: marks[1:5] for (pupil, _), marks in read_marks(self.cli).items()}


def play_written_words(cli, phone):
    homework = Homework(cli, "write", ["volcán", "vídeo", "jugo", "árbol", "huevo", "gente"])
    phone.open(homework.path)
    phone.enter("Ana")
    phone.guess("bolcan")
    phone.see("Escríbela otra vez")
    assert phone.run("return document.querySelector('.written mark').textContent") == "b"
    phone.type("#guess", "volc")
    phone.press("type á")
    phone.guess("n")
    phone.see("La corregiste")
    phone.guess("", "Video")
    phone.see("sin ayuda")
    half = phone.reply()
    assert homework.receive(half)["Ana"] == [1, 0, 1, 4]

    phone.open(homework.path)
    phone.see("¡Hola otra vez, Ana!")
    phone.enter("Bruno")
    phone.guess("volcán")
    brother = phone.reply()
    phone.press("enter Ana")
    assert phone.reply() == half
    phone.guess("zumo")
    phone.see("busco otra palabra")
    phone.guess("jugo", "")
    phone.press("hint")
    phone.guess("árbol", "", "perro", "huevo")
    # Only the dictionary knows that a dog costs nothing, so the page gives no stars.
    assert phone.shown("#result") and not phone.shown(".stars")
    phone.guess("")
    phone.press("give-up")
    phone.press("give-up")
    phone.see("La palabra era «gente»")
    phone.guess("")
    phone.see("Ahora envía este mensaje")
    marks = homework.receive(phone.reply(), brother)
    assert (marks["Ana"], marks["Bruno"]) == ([3, 1, 1, 1], [1, 0, 0, 5])
    assert [(row["jugador"], row["escribió"]) for row in read_report(cli, "--spelling")] == [
        ("Ana", "bolcan")]


def play_hangman(cli, phone):
    homework = Homework(cli, "hangman", ["el ñandú", "vaca", "oso", "sol"])
    phone.open(homework.path)
    phone.enter("Ana")
    phone.press("clue")
    phone.press("letter Z")
    phone.see("Te quedan 5 oportunidades")
    phone.see("Una adivinanza.")
    for letter in "ELÑANDU":
        phone.press(f"letter {letter}")
    phone.see("sin ayuda")
    phone.guess("", "baca", "vaca", "")
    for _ in range(4):
        phone.press("hint")
    phone.see("Bien, con")
    phone.guess("", *"abcdef")
    phone.see("La palabra era «sol»")
    assert homework.receive(phone.reply())["Ana"] == [1, 1, 1, 1]


def play_stops(cli, phone):
    homework = Homework(cli, "path", ["vowels", "padlock-3", "find-100", "doors"])
    phone.open(homework.path)
    phone.enter("Ana")
    phone.see("Ejemplo")
    for stop, way in zip(homework.deck["stops"], ["right", "hinted", "wrong"]):
        assert phone.run(PLAYER + "return walkStop(...arguments)", stop, way) == []
    phone.see("4 de 4")
    assert homework.receive(phone.reply())["Ana"] == [1, 1, 1, 1]


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_each_kind_is_played_and_received(browser, request, tmp_path):
    for play in play_written_words, play_hangman, play_stops:
        home = tmp_path / play.__name__
        home.mkdir()
        play(Cli(home), request.getfixturevalue(browser))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["bulls", "number", "hangman"])
def test_every_stop_is_mastered_after_mistakes_and_hints(cli, chromium, game):
    stops = [line.split("\t")[0] for line in cli("path", game).stdout.splitlines()]
    homework = Homework(cli, "path", stops, game=game)
    chromium.open(homework.path)
    for name, way, outcome in ("Ana", "hinted", 1), ("Leo", "wrong", 2):
        chromium.enter(name)
        for stop in homework.deck["stops"]:
            assert chromium.run(PLAYER + "return walkStop(...arguments)", stop, way) == []
        assert homework.receive(chromium.reply())[name][outcome] == len(stops)


@pytest.mark.parametrize("kind, items", [
    ("write", ["volcán", "CAMION", "la regla", "niño/a", "jugo", "¿qué tal?", "pingüino", "tubo"]),
    ("hangman", ["volcán", "CAMION", "la regla", "año 2000", "jugo", "oso", "pingüino", "vídeo"]),
    ("path", ["bigger", "cows", "find-15", "vowels"]),
])
def test_the_script_and_the_model_agree(cli, chromium, kind, items):
    homework = Homework(cli, kind, items)
    chromium.open(homework.path)
    runs = chromium.run(PLAYER + "return playAtRandom(...arguments)", homework.deck, NAMES)
    marks = homework.receive(*(reply for reply, _ in runs))
    for name, (_, outcomes) in zip(NAMES, runs):
        told = [outcomes.count(outcome) for outcome in range(4)]
        assert all(page <= report for page, report in zip(told, marks[name])), name
        assert sum(told) + outcomes.count(None) == len(items)
    assert {0, 1, 2, 3} <= {outcome for _, outcomes in runs for outcome in outcomes}


def test_twenty_words_are_small_and_show_no_answer_or_name(cli, chromium):
    lines = (SOURCE_DIR / "resources/words/animales.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    rows = [(row[0], row[1], cell) for row in rows for cell in row[2:] if not cell.isascii()
            and not cell.isalpha()][:20]
    homework = Homework(cli, "write", [word for word, _, _ in rows])
    for word, clue, picture in rows:
        change_store(cli, "UPDATE task_items SET clue = ?, picture = ? WHERE item = ?",
                     clue, picture, word)
    homework.save()
    assert len(rows) == 20 and homework.path.stat().st_size <= 300_000
    assert "Enviar" in homework.message
    assert not re.search(rf"\b({'|'.join(NAMES)})\b", homework.html + homework.dealt)
    clues = " ".join(clue for _, clue, _ in rows)
    assert not [word for word, _, _ in rows
                if re.search(rf"\b{word}\b", homework.html) and word not in clues]

    chromium.open(homework.path)
    chromium.enter("Ana")
    chromium.run("for (guess.value of arguments[0]) field.requestSubmit()",
                 [text for place, (word, _, _) in enumerate(rows)
                  for text in [*[word + word[-1]] * (place < 5), word, ""]])
    assert len(chromium.reply()) <= 400
    assert homework.receive(chromium.reply())["Ana"] == [15, 0, 5, 0]


def test_with_no_scripts_it_is_a_worksheet_and_text_stays_text(cli, chromium):
    markup = "</script><img src=\"/art/owl.svg\"> '%s $& \\"
    homework = Homework(cli, "write", ["vaca", "huevo"], clue=markup)
    change_store(cli, "UPDATE tasks SET title = ?", markup)
    homework.save()
    chromium.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        chromium.open(homework.path)
        text = chromium.browser.text()
    finally:
        chromium.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
    assert text.count(markup) == 3 and "cada palabra con su número" in text
    assert not re.search("vaca|huevo|Enviar|Pista", text)

    chromium.open(homework.path)
    chromium.enter("<b>Ana")
    chromium.guess("<i>baca")
    assert chromium.browser.text().count(markup) == 2 and "<i>baca" in chromium.browser.text()


def test_a_word_with_no_clue_keeps_its_outline_and_start_goes_on(cli, chromium):
    homework = Homework(cli, "write", ["huevo"], clue=None)
    chromium.open(homework.path)
    chromium.enter("Ana")
    chromium.press("hint")
    chromium.see("Te muestro una letra: H.")
    chromium.see("Es esta, con algunos huecos: _ue_o")
    chromium.open(homework.path)
    chromium.see("¡Hola otra vez, Ana!")
    chromium.click("#who .go")
    assert not chromium.shown("#who")
    chromium.see("_ue_o")
    chromium.guess("perro", "gato", "pato", "oso", "lobo", "zorro",
                   "uevo", "huebo", "uebo", "hueov")
    chromium.see("Te quedan 2 oportunidades")
    chromium.guess("huevo")
    assert homework.receive(chromium.reply())["Ana"] == [0, 0, 1, 0]


def test_six_misspellings_that_the_deck_lacks_lose_the_word_on_the_page_too(cli, chromium):
    homework = Homework(cli, "write", ["volcán"])
    chromium.open(homework.path)
    chromium.enter("Ana")
    chromium.guess("vulcan")
    chromium.see("Algunas letras están bien")
    chromium.guess("bulcan", "borcan", "volcamm", "bolkam", "vorkan")
    chromium.see("La palabra era «volcán»")
    assert homework.receive(chromium.reply())["Ana"] == [0, 0, 0, 1]


def test_a_run_that_she_comes_back_to_keeps_its_mistake(cli, chromium):
    homework = Homework(cli, "write", ["volcán", "huevo"])
    chromium.open(homework.path)
    replies = []
    for minutes_ago, name, tries in [(3, "Julia", ["bolcán", "volcán"]),
                                     (2, "Julia 3A", ["volcán"]), (1, "Julia", ["huevo"])]:
        chromium.run(f"Date.now = () => new Date() - {minutes_ago} * 60000")
        chromium.enter(name)
        chromium.guess(*tries)
        replies.append(chromium.reply())
        chromium.click("#me")
    assert homework.receive(*replies[1:])["Julia"] == [1, 0, 1, 0]


def test_it_speaks_and_is_sent_where_storage_is_refused(cli, chromium):
    homework = Homework(cli, "write", ["ÁRBOL"])
    chromium.open(homework.path)
    chromium.run("Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }});"
                 "navigator.share = async (shared) => window.shared = shared.text")
    chromium.enter("Ana")
    chromium.see("Este teléfono no guardará")
    assert not chromium.shown("#listen")
    chromium.run(VOICE)
    chromium.browser.touch("#listen")
    assert chromium.run("return said") == ["es-MX", "árbol"]
    chromium.guess("árbol", "")
    chromium.browser.tap("Copiar")
    chromium.see("Copiado")
    chromium.browser.tap("Enviar")
    assert homework.receive(chromium.run("return shared"))["Ana"] == [1, 0, 0, 0]


def test_a_class_phone_is_sent_its_word_only_where_the_teacher_allows(serve, chromium):
    assert "data-word" not in serve("--secret", "volcán").pupil("Ana").open("/write/hangman").html
    server = serve("--secret", "volcán", "--voice")
    chromium.driver.delete_network_conditions()
    try:
        chromium.browser.join(server.url, "Leo")
        chromium.go(f"http://127.0.0.1:{server.port}/write/hangman")
        assert not chromium.shown("#listen")
        chromium.run(VOICE)
        chromium.click("#listen")
        assert chromium.run("return said") == ["es-MX", "volcán"]
    finally:
        chromium.driver.set_network_conditions(offline=True, latency=0, throughput=0)


def test_the_command_names_what_is_wrong(cli):
    homework = Homework(cli, "write", ["vaca"])
    assert "No existe la tarea 7" in cli("homework", 7, homework.path, status=1).stderr
    assert "No se guardó" in cli("homework", homework.task, cli.home / "no/x.html", status=1).stderr
    cli("homework", "siete", homework.path, status=2)
