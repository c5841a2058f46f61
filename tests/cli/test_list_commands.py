"""`adivina-cli lists` and `adivina-cli words`, on the files that teachers bring."""
import io
import itertools
import os
import string
import xml.etree.ElementTree as ElementTree
import zipfile
from pathlib import Path

import pytest

from support.programs import SOURCE_DIR

CASES = SOURCE_DIR / "tests/cases/lists"
EXPECTED = (CASES / "expected.tsv").read_text()
KVTML = Path("/usr/share/apps/kvtml")
MEGABYTE = 1024 * 1024


def case_names(pattern):
    return sorted(path.name for path in CASES.glob(pattern))


def first_column(text):
    return [line.split("\t")[0] for line in text.splitlines()]


def pack(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def xlsx(*sheets, shared="", styles="", around="<sheetData>{}</sheetData>"):
    numbers = range(len(sheets))
    return pack({
        "xl/workbook.xml": "<workbook xmlns:r='r'><sheets>" + "".join(
            f"<sheet name='Hoja {n + 1}' r:id='s{n}'/>" for n in numbers) + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": "<Relationships>" + "".join(
            f"<Relationship Id='s{n}' Target='/xl/{n}.xml'/>" for n in numbers)
        + "</Relationships>",
        "XL/SharedStrings.xml": f"<sst>{shared}</sst>",
        "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
        **{f"xl/{n}.xml": f"<worksheet>{around.format(sheets[n])}</worksheet>"
           for n in numbers}})


def inline_rows(*rows):
    return "".join("<row>" + "".join(f"<c t='inlineStr'><is><t>{cell}</t></is></c>" for cell in row)
                   + "</row>" for row in rows)


def ods(rows):
    return pack({"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
                 "content.xml": f"<document><table>{rows}</table></document>"})


def docx(body):
    return pack({"Word/Document.xml": f"<document><body>{body}</body></document>"})


def paragraph(text, properties=""):
    return f"<p><pPr>{properties}</pPr><r><t>{text}</t></r></p>"


def table(*rows):
    return "<tbl>" + "".join("<tr>" + "".join(
        f"<tc>{''.join(map(paragraph, cell.split('/')))}</tc>" for cell in row) + "</tr>"
        for row in rows) + "</tbl>"


def many_words(count):
    words = map("".join, itertools.product(string.ascii_lowercase, repeat=4))
    return "\n".join(itertools.islice(words, count)).encode()


@pytest.fixture
def words(cli, tmp_path):
    def read(contents, *options, status=0):
        (tmp_path / "list").write_bytes(contents)
        return cli("words", tmp_path / "list", *options, status=status)
    return read


@pytest.mark.parametrize("name", case_names("same-*"))
def test_every_form_gives_the_same_list(cli, name):
    result = cli("words", CASES / name, status=0)
    assert (result.stdout, result.stderr) == (EXPECTED, "")


@pytest.mark.parametrize("name", case_names("words-*"))
def test_lists_without_clues(cli, name):
    assert first_column(cli("words", CASES / name, status=0).stdout) == first_column(EXPECTED)


def test_skipped_rows_have_a_number_and_a_reason(cli):
    result = cli("words", CASES / "skips.txt", status=0)
    assert result.stdout == "sol\t\nluna\t\n"
    second, fourth = result.stderr.splitlines()
    assert second.startswith("Fila 2, «2024»") and "2 letras" in second
    assert fourth.startswith("Fila 4") and "botones" in fourth


def test_long_words_and_clues_are_skipped(words):
    result = words(f"sol\t{'a' * 300}\nluna\t{'a' * 301}\n{'ñ' * MEGABYTE}\tx".encode())
    assert first_column(result.stdout) == ["sol"]
    assert "300" in result.stderr and "40" in result.stderr and len(result.stderr) < 300


@pytest.mark.parametrize("piece", ["*a* ", "ab - ", " ", "_"])
def test_a_huge_line_of_signs_is_skipped(words, piece):
    assert words(f"sol\nab{piece * (MEGABYTE // 4)}c\nmar".encode()).stdout.startswith("sol\t\n")


def test_an_encoding_is_named_and_never_guessed(cli):
    refused = cli("words", CASES / "windows-1252.csv", status=1)
    assert refused.stdout == "" and "codificación" in refused.stderr
    assert cli("words", CASES / "windows-1252.csv", "--encoding", "windows-1252").stdout == EXPECTED
    assert "klingon" in cli("words", CASES / "skips.txt", "--encoding", "klingon", status=2).stderr


@pytest.mark.parametrize("codec, name", [("utf-16", "UTF-16"), ("mac_roman", "mac-roman")])
def test_other_encodings(words, codec, name):
    assert "codificación" in words(EXPECTED.encode(codec), status=1).stderr
    assert words(EXPECTED.encode(codec), "--encoding", name).stdout == EXPECTED


def test_xlsx_runs_inline_strings_and_missing_cells(words):
    shared = ("<si><r><t>pin</t></r><r><t>güino</t></r><rPh><t>x</t></rPh></si>"
              "<si><t>Uno_x000D_dos</t></si>")
    sheet = inline_rows(["palabra", "nota", "pista"]) + (
        "<row r='5'><c r='A5' t='s'><v>0</v></c><c r='C5' t='s'><v>1</v></c></row>"
        "<row r='6'><c r='A6' t='str'><f>B1</f><v>pi</v></c>"
        "<c r='C6'><v>3.1400000000000001</v></c></row>"
        "<row r='9'><c r='A9'><v>2024</v></c></row>")
    result = words(xlsx(sheet, shared=shared))
    assert result.stdout == "pingüino\tUno dos\npi\t3.14\n"
    assert result.stderr.startswith("Fila 9")


def test_the_sheet_with_the_list_is_found_and_named(words):
    result = words(xlsx(inline_rows(["Colegio"], ["Tercero"]), "",
                        inline_rows(["palabra", "pista"], ["1. sol", "Brilla"])))
    assert result.stdout == "sol\tBrilla\n" and "«Hoja 3»" in result.stderr


def test_ods_repeats_spans_and_comments(words):
    result = words(ods(
        "<table-row><table-cell number-columns-repeated='2'/><table-cell>"
        "<annotation><p>nota</p></annotation><p>oso<s/>po<span>lar</span></p></table-cell>"
        "<table-cell><p>Uno</p><p>dos</p></table-cell>"
        "<table-cell number-columns-repeated='16000'/></table-row>"
        "<table-row number-rows-repeated='1000000'><table-cell/></table-row>"
        "<table-row number-rows-repeated='2'><covered-table-cell/>"
        "<table-cell/><table-cell><p>sol</p></table-cell></table-row>"))
    assert result.stdout == "oso polar\tUno dos\nsol\t\n"
    assert result.stderr.startswith("Fila 1000003")


def test_xlsx_gives_what_the_sheet_shows(words):
    codes = ["0.0%", "[$-C0A]d &quot;de&quot; mmmm", "h:mm", "0.00\\ &quot;€&quot;", "# ?/?"]
    styles = ("<numFmts>" + "".join(f"<numFmt numFmtId='{164 + n}' formatCode='{code}'/>"
                                    for n, code in enumerate(codes)) + "</numFmts><cellXfs>"
              + "".join(f"<xf numFmtId='{n}'/>" for n in [*range(164, 169), 14]) + "</cellXfs>")
    values = {"tercio": 0.333, "navidad": 46381, "recreo": 0.4375, "precio": 2.5, "cuarto": 0.25,
              "fecha": 46023}
    sheet = inline_rows(["palabra", "pista"], ["sol", "tapada"]) + "".join(
        f"<row><c t='inlineStr'><is><t>{word}</t></is></c><c s='{n}'><v>{value}</v></c></row>"
        for n, (word, value) in enumerate(values.items()))
    result = words(xlsx(sheet, styles=styles,
                        around="<sheetData>{}</sheetData><mergeCell ref='A2:B2'/>"))
    assert result.stdout.splitlines() == [
        "sol\t", "tercio\t33.3%", "navidad\t25 de diciembre", "recreo\t10:30", "precio\t2.50 €",
        "cuarto\t1/4", "fecha\t01/01/2026"]


def test_ods_gives_what_the_sheet_shows(words):
    def row(*cells, attributes=""):
        return f"<table-row {attributes}><table-cell><p>id</p></table-cell>" + "".join(
            cell if cell[0] == "<" else f"<table-cell><p>{cell}</p></table-cell>"
            for cell in cells) + "</table-row>"

    result = words(ods(
        "<table-column visibility='collapse'/>" + row("sol", "Brilla")
        + row("oculta", attributes="visibility='filter'")
        + row("luna", "<covered-table-cell><p>tapada</p></covered-table-cell>")
        + row("mar", "<table-cell formula='of:=NA()'><p>#N/A</p></table-cell>")))
    assert result.stdout == "sol\tBrilla\nluna\t\nmar\t\n"
    assert "ocultas" in result.stderr and "#N/A" in result.stderr


def test_a_sheet_of_one_column_is_read_as_typed_lines(words):
    assert words(xlsx(inline_rows(["palabra;pista"], ["sol;Brilla"]))).stdout == "sol\tBrilla\n"
    sayings = ["Perro ladrador, poco mordedor", "Ojos ciegos, corazón contento"]
    assert first_column(words(xlsx(inline_rows(*zip(sayings)))).stdout) == sayings


def test_a_word_worksheet(words):
    item = "<numPr><numId val='1'/></numPr>"
    result = words(docx(
        table(["Nombre:", "", "Fecha:", ""]) + paragraph("Los oficios", "<pStyle val='Ttulo1'/>")
        + paragraph("Lee y copia en tu cuaderno.") + paragraph("panadera", item)
        + f"<p><pPr>{item}<tabs><tab/></tabs></pPr><r><t>bom</t></r><del><r><t>x</t></r></del>"
        "<r><rPr><vanish/></rPr><t>oculto</t></r><ins><r><t>bero</t></r></ins></p>"
        + paragraph("piloto", item) + paragraph("Firma")))
    assert first_column(result.stdout) == ["panadera", "bombero", "piloto"]
    assert "Firma" in result.stderr


@pytest.mark.parametrize("body, expected", [
    (table(["Nombre:", "Fecha:"]) + paragraph("")
     + table(["N.º", "Término", "Qué es"], ["1", "sol", "Una estrella/muy a|b"],
             ["2", "mar", "Agua"]),
     "sol\tUna estrella muy a|b\nmar\tAgua\n"),
    (table(["sol/luna", "mar/río"]), "sol\t\nluna\t\nmar\t\nrío\t\n"),
    (table(["sol", "luna", "mar"], ["río", "pez", "ola"]),
     "sol\t\nluna\t\nmar\t\nrío\t\npez\t\nola\t\n"),
    (f"<p><r><Choice>{paragraph('sol')}</Choice><Fallback>{paragraph('copia')}</Fallback></r></p>"
     "<p><r><t>mar</t><br/><t>río</t></r></p>", "sol\t\nmar\t\nrío\t\n"),
], ids=["table", "columns", "bank", "text-box"])
def test_word_layouts(words, body, expected):
    assert words(docx(body)).stdout == expected


BAD_FILES = {
    "empty": (lambda: b"", "vacío"),
    "blank": (lambda: "\ufeff \r\n".encode(), "vacío"),
    "empty-workbook": (lambda: xlsx(""), "vacío"),
    "no-words": (lambda: b"1\n2\n", "ninguna palabra"),
    "binary": (lambda: bytes(range(256)), "binario"),
    "oversized": (lambda: b"a" * (10 * MEGABYTE + 1), "10 MB"),
    "unpacks-too-large": (lambda: ods(" " * 11 * MEGABYTE), "descomprimirlo"),
    "too-many-words": (lambda: many_words(50001), "50000"),
    "too-many-skipped": (lambda: b"a, " * MEGABYTE, "50000"),
    "endless-repeat": (lambda: ods("<table-row number-rows-repeated='2000000000'>"
                                   "<table-cell><p>1</p></table-cell></table-row>"), "50000"),
    "cut-csv": (lambda: (CASES / "same-comma.csv").read_bytes()[:-6], "comillas"),
    "cut-xlsx": (lambda: (CASES / "same-title.xlsx").read_bytes()[:-200], "incompleto"),
    "cut-ods": (lambda: (CASES / "same-title.ods").read_bytes()[:6000], "incompleto"),
    "cut-kvtml": (lambda: b"<kvtml><e><o>sol</o></e><e>", "incompleto"),
    "missing-string": (lambda: xlsx("<row><c t='s'><v>7</v></c></row>"), "dañado"),
    "deep-xml": (lambda: b"<kvtml>" + b"<a>" * 100000, "dañado"),
    "xls": (lambda: bytes.fromhex("D0CF11E0A1B11AE1") + bytes(512), ".xlsx"),
    "empty-docx": (lambda: docx(""), "vacío"),
    "slides": (lambda: pack({"[Content_Types].xml": "<a/>"}), "tipo de documento"),
    "zip": (lambda: pack({"lista.txt": "sol"}), "Descomprímelo"),
    "apkg": (lambda: pack({"collection.anki21b": "", "media": ""}), "texto plano"),
    "json": (lambda: b'["sol", "luna"]', "JSON"),
    "photo": (lambda: b"\xff\xd8\xff\xe0", "imagen"),
    "office-password": (lambda: bytes.fromhex("D0CF11E0A1B11AE1") + bytes(512)
                        + "EncryptedPackage\0".encode("utf-16-le"), "contraseña"),
    "odf-password": (lambda: pack({"META-INF/manifest.xml": "<encryption-data/>",
                                   "content.xml": "x"}), "contraseña"),
    "one-text-many-times": (lambda: xlsx("<row><c t='s'><v>0</v></c></row>" * 9000,
                                         shared=f"<si><t>{'a' * 9000}</t></si>"), "10 MB"),
    "pdf": (lambda: b"%PDF-1.7\n", "tipo de documento"),
    "web-page": (lambda: b"<!doctype html><html><p>sol<br>", "tipo de documento"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_its_cause(words, name):
    make, cause = BAD_FILES[name]
    result = words(make(), status=1)
    assert result.stdout == "" and cause in result.stderr


def test_the_fullest_list_is_read(words):
    assert len(words(many_words(50000)).stdout.splitlines()) == 50000


@pytest.mark.parametrize("source, picture", [
    ("lists/same-header.xlsx", "xl/media/image1.png"),
    ("lists/same-header.ods", "Pictures/1.png"),
    ("real-shapes/clear/numbered-list.docx", "word/media/image1.jpeg"),
    ("real-shapes/clear/table.odt", "Pictures/1.svg")])
def test_pictures_do_not_count_towards_the_limit(words, source, picture):
    plain = (CASES.parent / source).read_bytes()
    with zipfile.ZipFile(illustrated := io.BytesIO(plain), "a") as archive:
        archive.writestr(picture, bytes(11 * MEGABYTE), zipfile.ZIP_STORED)
    assert words(illustrated.getvalue()).stdout == words(plain).stdout != ""


def test_a_document_has_an_outer_limit(cli, tmp_path):
    (path := tmp_path / "huge.docx").write_bytes(docx(paragraph("sol")))
    os.truncate(path, 100 * MEGABYTE + 1)
    assert "100 MB" in cli("words", path, status=1).stderr


def test_missing_accents_are_named_and_mended(words):
    typed = "CAMION\nARBOL\nLAPIZ\nPINGUINO\nMUSICA\nPAPA\nNINO\n".encode()
    result = words(typed)
    assert first_column(result.stdout) == typed.decode().split()
    assert "tildes" in result.stderr
    assert "CAMIÓN, ÁRBOL, LÁPIZ, PINGÜINO, MÚSICA, NIÑO." in result.stderr
    mended = words(typed, "--mend")
    assert first_column(mended.stdout) == "CAMIÓN ÁRBOL LÁPIZ PINGÜINO MÚSICA PAPA NIÑO".split()
    assert mended.stderr == ""


@pytest.mark.parametrize("typed", [
    "publico\npúblico\ncanto\ningles", "television\nwindow\ncafe\nchair\nspoon",
    "cansado/a\nniño(a)\nel/la artista", "tubo: Lleva agua.\ntuvo: Del verbo tener.",
    "hierba\nyerba"])
def test_a_right_list_gets_no_remark(words, typed):
    result = words(typed.encode(), "--mend")
    assert first_column(result.stdout) == [line.split(":")[0] for line in typed.split("\n")]
    assert result.stderr == ""


def test_words_that_sound_alike_need_a_clue(words):
    assert "suenan igual y necesitan una pista o adivinanza: tubo/tuvo, hola/ola." in words(
        b"tubo\ntuvo\nhola\ncasa\nola").stderr


def test_a_clue_that_holds_its_word_is_named_kept_and_blanked_in_play(words, cli, tmp_path):
    result = words(b"jirafa: La jirafa tiene el cuello largo.")
    assert result.stdout == "jirafa\tLa jirafa tiene el cuello largo.\n"
    assert "contiene la palabra" in result.stderr
    played = cli("play", "hangman", "--list", tmp_path / "list", stdin="??\n").stdout
    assert "La ___ tiene el cuello largo." in played and "jirafa" not in played


def test_what_is_not_a_file(cli, tmp_path):
    assert "no existe" in cli("words", tmp_path / "none", status=1).stderr
    assert "carpeta" in cli("words", tmp_path, status=1).stderr
    assert "10 MB" in cli("words", "/dev/zero", status=1).stderr
    cli("words", status=2)


def test_xml_opens_no_other_file(words, tmp_path):
    # Opening a pipe that nobody writes to would hang.
    os.mkfifo(pipe := tmp_path / "pipe")
    with_dtd = f"<!DOCTYPE kvtml SYSTEM '{pipe}'><kvtml><e><o>sol</o></e></kvtml>"
    assert words(with_dtd.encode()).stdout == "sol\t\n"
    with_entity = (f"<!DOCTYPE kvtml [<!ENTITY % p SYSTEM '{pipe}'> <!ENTITY x SYSTEM '{pipe}'>"
                   " %p;]><kvtml><e><o>sol&x;</o></e></kvtml>")
    assert "entidades" in words(with_entity.encode(), status=1).stderr


def test_the_spanish_lists_of_khangman(cli):
    paths = sorted((KVTML / "es").glob("*.kvtml"))
    total = 0
    for path in paths:
        expected = {}
        for entry in ElementTree.parse(path).iter("translation"):
            word, clue = (" ".join(entry.findtext(tag).split()) for tag in ("text", "comment"))
            expected.setdefault(word.casefold(), f"{word}\t{clue}")
            total += 1
        assert cli("words", path, status=0).stdout.splitlines() == list(expected.values())
    assert (len(paths), total) == (18, 613)


def test_other_lists_of_khangman(cli, words):
    assert "bjørn" in first_column(cli("words", KVTML / "nb/animals.kvtml", status=0).stdout)
    # Some releases have a list that says it is UTF-8 and is not.
    broken = (KVTML / "nb/animals.kvtml").read_text().encode("latin-1", "replace")
    assert "codificación" in words(broken, status=1).stderr


def test_lists_shows_each_list_and_its_entries(cli):
    rows = {line.split("\t")[0]: line for line in cli("lists", status=0).stdout.splitlines()}
    entries = [line.split("\t") for line in cli("lists", "programacion").stdout.splitlines()]
    assert rows["programacion"] == f"programacion\tes\t{len(entries)}"
    assert "algoritmo" in [word for word, _, _ in entries]
    assert {level for _, _, level in entries} == {"easy", "normal", "hard"}
    assert "no existe" in cli("lists", "../nada", status=1).stderr


def test_play_takes_a_file_as_its_list(cli, tmp_path):
    (path := tmp_path / "semana.txt").write_text("ñu: Un antílope")
    assert "¡Felicidades!" in cli("play", "hangman", "--list", path, stdin="ñ\nu\n").stdout
    assert "nada" in cli("play", "hangman", "--list", "nada", status=1).stderr


def test_a_document_shows_its_words_by_weight_order_and_style(words):
    entries = [("gato", "dice miau"), ("perro", "dice guau"), ("vaca", "da leche")]
    expected = "".join(f"{word}\t{clue}\n" for word, clue in entries)
    bold = "".join(f"<p><r><rPr><b/></rPr><t>{word}</t></r><r><t> {clue}</t></r></p>"
                   for word, clue in entries)
    tables = (table(("Palabra", "Pista"), *entries[:2])
              + table(("Pista", "Palabra"), entries[2][::-1]))
    hidden = ('<document-content><style name="H"><text-properties display="none"/></style>'
              + "".join(f'<p>{word}<span style-name="H"> no</span>: {clue}</p>'
                        for word, clue in entries)
              + '<section display="none"><p>lobo: aúlla</p></section></document-content>')
    odt = pack({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": hidden})
    assert [words(each).stdout for each in (docx(bold), docx(tables), odt)] == [expected] * 3
