"""Lists and rosters in the shapes that people publish and send."""
import re
import zipfile

import pytest

from support.programs import SOURCE_DIR

CASES = SOURCE_DIR / "tests/cases"
REFUSED = {"json-objects.json": "JSON", "json-words.json": "JSON", "moodle-glossary.xml": "XML"}
MORE = {name: rest for name, *rest in re.findall(
    r"^=== ([^\n]*)\n(.*?)^---([?!]?)\n([^\n]*)\n(?====|\Z)",
    (CASES / "more-shapes.txt").read_text().replace("⇥", "\t"), re.M | re.S)}


def cases(folder):
    paths = sorted(path.with_suffix("") for path in (CASES / folder).glob("*.expected"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def expected(path):
    return path.with_name(path.name + ".expected").read_text()


def shown_names(result):
    return [line.split("\t")[0] for line in result.stdout.splitlines()]


@cases("real-shapes/clear")
def test_a_clear_list(cli, path):
    assert cli("words", path, status=0).stdout == expected(path)


@cases("real-shapes/doubtful")
def test_a_doubtful_list_is_read_and_its_doubt_named(cli, path):
    if path.name in REFUSED:
        assert REFUSED[path.name] in cli("words", path, status=1).stderr
    else:
        result = cli("words", path, status=0)
        assert result.stdout == expected(path) and result.stderr.startswith("Fila")


@cases("rosters")
def test_a_roster(cli, path):
    assert shown_names(cli("roster", path, status=0)) == expected(path).splitlines()


@cases("real-shapes/explained")
def test_a_file_gets_its_true_cause(cli, path):
    assert expected(path).strip() in cli("words", path, status=int(path.suffix != ".txt")).stderr


def write_zip(path, parts):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def open_document(body, styles=""):
    return {"mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<document-content>{styles}<body>{body}</body></document-content>"}


@pytest.mark.parametrize("parts, status, cause", [
    ({"imsmanifest.xml": "<manifest/>", "index.html": ""}, 1, "SCORM"),
    ({"granja.jclic": "<JClicProject/>"}, 1, "JClic"),
    ({**open_document("<p/>"), "Pictures/1.png": ""}, 1, "solo tiene imágenes"),
    ({**open_document("<p>Dictado</p>"), "Pictures/1.png": ""}, 0, "en sus imágenes"),
    (open_document("<p/>"), 1, "vacío")])
def test_a_package_with_no_list_gets_its_true_cause(cli, tmp_path, parts, status, cause):
    assert cause in cli("words", write_zip(tmp_path / "file", parts), status=status).stderr


def test_a_bold_term_in_an_open_document(cli, tmp_path):
    parts = open_document(
        '<p><span style-name="T1">1. Línea de </span><span style-name="T1">costa</span>. Orilla</p>'
        '<p>2. Golfo: Entrada del mar</p><p>3. Cabo: Punta de tierra</p>',
        '<style name="T1"><text-properties font-weight="bold"/></style>')
    assert cli("words", write_zip(tmp_path / "file", parts)).stdout == (
        "Línea de costa\tOrilla\nGolfo\tEntrada del mar\nCabo\tPunta de tierra\n")


@pytest.mark.parametrize("is_word", [True, False])
def test_a_bold_word_inside_each_sentence(cli, tmp_path, is_word):
    sentences = [("La ", "jirafa", " es alta."), ("Mi ", "oso polar", " nada."),
                 ("Da ", "leche", ".")]
    paragraph = ("<p><r><t>{}</t></r><r><rPr><b/></rPr><t>{}</t></r><r><t>{}</t></r></p>" if is_word
                 else '<p>{}<span style-name="T1">{}</span>{}</p>')
    body = "".join(paragraph.format(*each) for each in sentences)
    parts = open_document(body, '<style name="T1"><text-properties font-weight="bold"/></style>')
    if is_word:
        parts = {"[Content_Types].xml": "<Types/>",
                 "word/document.xml": f"<document><body>{body}</body></document>"}
    assert cli("words", write_zip(tmp_path / "file", parts)).stdout == "".join(
        f"{each[1]}\t{''.join(each)}\n" for each in sentences)


@pytest.mark.parametrize("name", MORE)
def test_more_shapes(cli, tmp_path, name):
    text, message, entries = MORE[name]
    command = name.split("/")[0]
    (path := tmp_path / "list").write_text(text)
    result = cli(command, path, status=0)
    lines = shown_names(result) if command == "roster" else [
        line.rstrip("\t").replace("\t", "|") for line in result.stdout.splitlines()]
    assert " · ".join(lines) == entries, result.stderr
    assert not message or (result.stderr != "") == (message == "?"), result.stderr


def test_the_terminal_overrules_separator_and_columns(cli, tmp_path):
    (path := tmp_path / "list").write_text("cat,gato\ndog,perro\n")
    swapped = cli("words", path, "--columns", "clue,word", status=0)
    assert swapped.stdout == "gato\tcat\nperro\tdog\n"
    assert cli("words", path, "--separator", "none", status=0).stdout == "cat,gato\t\ndog,perro\t\n"
    assert "semicolon" in cli("words", path, "--separator", "x", status=2).stderr
    assert "hoja" in cli("words", path, "--sheet", "2", status=1).stderr


def test_pairs_of_words_raise_a_doubt_and_can_be_split(cli, tmp_path):
    (path := tmp_path / "list").write_text("gato cat\nperro dog\noso bear\n")
    assert "primer espacio" in cli("words", path).stderr
    split = cli("words", path, "--separator", "first-space")
    assert (split.stdout, split.stderr) == ("gato\tcat\nperro\tdog\noso\tbear\n", "")
    path.write_text("el gato\nla vaca\nun oso\n")
    assert cli("words", path).stderr == ""


def test_a_roster_joins_a_group_once_and_tells_namesakes_apart(cli, tmp_path):
    def add(text, group="3.º A"):
        (path := tmp_path / "roster").write_text(text)
        return cli("roster", path, "--group", group, status=0)

    long_name = "Fernández Rodríguez, María del Carmen"
    assert add(f"{long_name}\nBenítez Mora, Mateo").stdout == (
        f"María del Carmen\t{long_name}\nMateo\tBenítez Mora, Mateo\n")
    again = add("Mateo Torres Rey\nMATEO BENÍTEZ MORA")
    assert shown_names(again) == ["Mateo T.", "Mateo B."] and "1 ya estaba" in again.stderr
    assert shown_names(add("Soto, Mateo\nGil, Ana")) == ["Mateo S.", "Ana"]
    assert shown_names(add("Soto, Mateo\nGil, Ana", "4.º B")) == ["Mateo", "Ana"]
    assert cli("report", status=0).stdout.count("Mateo") >= 4
