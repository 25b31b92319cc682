"""Every document format, read back by a program that did not write it."""

import re
from base64 import b64decode
from dataclasses import replace
from fractions import Fraction
from zipfile import ZipFile

import pytest
from lxml import etree, html
from markdown_it import MarkdownIt
from pypdf import PdfReader

from betabank.generator.documents import docx, latex, markdown, pdf
from betabank.generator.documents import html as web_page
from betabank.typeset import TypesetError
from support.sample_papers import AWKWARD, paper_set, part, svg

FORMATS = {"md": markdown, "pdf": pdf, "html": web_page, "docx": docx, "tex": latex}
PAPERS = paper_set(names=[AWKWARD, "Zoë\x0bØdegård"], title=f"Quiz {AWKWARD}")
each_format = pytest.mark.parametrize("suffix", FORMATS)


def read(path):
    """The text that a reader of the file can get at."""
    match path.suffix:
        case ".pdf":
            return " ".join(page.extract_text() for page in PdfReader(path).pages)
        case ".docx":
            with ZipFile(path) as package:
                parts = [etree.fromstring(package.read(name)) for name in package.namelist() if ".png" not in name]
            return " ".join(piece for part in parts for piece in part.xpath("//text() | //@descr"))
        case ".html":
            page = html.fromstring(path.read_text(encoding="utf-8"))
            pictures = [b64decode(source.partition(",")[2]).decode() for source in page.xpath("//img/@src")]
            return " ".join([*page.xpath("//body//text() | //@alt"), *pictures])
        case ".md":
            return html.fromstring(MarkdownIt().render(path.read_text(encoding="utf-8"))).text_content()
    return path.read_text(encoding="utf-8")


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def first_handout(out, suffix):
    return min((out / "students").glob(f"*.{suffix}"))


def with_questions(papers, change):
    changed = (replace(paper, questions=tuple(map(change, paper.questions))) for paper in papers.papers)
    return replace(papers, papers=tuple(changed))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    outs = {suffix: tmp_path_factory.mktemp(suffix) for suffix in FORMATS}
    for suffix, out in outs.items():
        assert FORMATS[suffix].write(PAPERS, out, None) == []
    return outs


@each_format
def test_a_paper_has_all_that_a_student_needs(built, suffix):
    text = read(first_handout(built[suffix], suffix))
    wanted = [
        "STAT 201",
        "K7Q001",
        "001",
        "8 points",
        "A bent coin",
        "PRAC1",
        "3 significant digits",
        "It stays the same",
    ]
    assert [phrase for phrase in wanted if phrase not in text] == []
    assert "heads" in text
    assert "head/" not in text


@each_format
def test_students_files_do_not_depend_on_any_secret(built, tmp_path, suffix):
    def other_secrets(question):
        secrets = {"key": Fraction(1, 3), "answer": "1/3", "shown_answer": "a third", "solution": "Guess."}
        parts = tuple(replace(each, **secrets) for each in question.parts)
        figures = {**question.figures, "plot-1": svg("other"), "unused": svg("another")}
        return replace(question, parts=parts, figures=figures, closing="")

    FORMATS[suffix].write(with_questions(PAPERS, other_secrets), tmp_path, None)
    assert files(tmp_path / "students") == files(built[suffix] / "students")


@each_format
def test_secrets_go_to_the_instructor_only(built, suffix):
    out = built[suffix]
    assert not re.search("SECRET|86753", " ".join(read(out / "students" / name) for name in files(out / "students")))
    solutions = read(out / "instructor" / f"solutions.{suffix}")
    assert [solutions.count(f"SECRET{word}") for word in ("WORKING", "SHOWN", "CLOSING")] == [8, 8, 2]
    assert "86753/99991" in read(out / "instructor" / f"answers.{suffix}")


@pytest.mark.parametrize("suffix", ["md", "pdf", "html", "docx"])
def test_names_and_titles_stay_text(built, suffix):
    out = built[suffix]
    for path in (first_handout(out, suffix), *(out / "instructor").glob(f"*.{suffix}")):
        assert "".join(read(path).split()).count("".join(AWKWARD.split())) >= 2, path.name


def test_names_stay_text_in_latex(built):
    escaped = r"A\&B <i> \textquotedbl{}q\textquotedbl{} \} \textasciitilde{} \# \$x\$ {*}b{*} \_c\_ \textbackslash{}d"
    assert escaped in read(first_handout(built["tex"], "tex"))


@each_format
def test_the_same_papers_give_the_same_bytes(built, tmp_path, suffix):
    FORMATS[suffix].write(PAPERS, tmp_path, None)
    assert files(tmp_path) == files(built[suffix])


@pytest.mark.parametrize("suffix", ["md", "pdf", "docx", "tex"])
def test_each_student_has_a_file(built, suffix):
    names = sorted(path.stem for path in (built[suffix] / "students").glob(f"0*.{suffix}"))
    assert names[1:] == ["002-Zoë-Ødegård-K7Q002"]


@pytest.mark.parametrize("suffix", ["md", "html", "docx", "tex"])
def test_pictures_have_alternative_text(built, suffix):
    path = first_handout(built[suffix], suffix)
    assert "An arrow from A to B" in (path.read_text(encoding="utf-8") if suffix == "md" else read(path))


def test_a_pdf_is_tagged_with_alternative_text(built):
    assert b"An arrow from A to B" in first_handout(built["pdf"], "pdf").read_bytes()


def test_every_page_has_its_code_and_number(built):
    pages = PdfReader(first_handout(built["pdf"], "pdf")).pages
    for number, page in enumerate(pages, 1):
        assert re.search(rf"Paper\s*K7Q001\s*page {number} of {len(pages)}", page.extract_text())


def test_each_paper_starts_on_a_fresh_sheet(tmp_path):
    one, two, three = paper_set(3).papers
    short = replace(
        one,
        questions=(
            replace(one.questions[0], parts=one.questions[0].parts[:1]),
            replace(one.questions[1], text="", parts=(part("a", "Why?"),)),
        ),
    )
    pdf.write(replace(paper_set(3), papers=(short, two, three)), tmp_path, None)
    pages = [page.extract_text() for page in PdfReader(tmp_path / "students" / "all-papers.pdf").pages]
    assert [index for index, text in enumerate(pages) if "page 1 of" in text] == [0, 2, 4]
    assert pages[1] == ""


@pytest.mark.parametrize("room", range(0, 26, 3))
def test_no_part_is_split_from_its_box_and_no_heading_is_stranded(tmp_path, room):
    def roomy(question):
        return replace(question, parts=tuple(part(letter, "Find it.", room=room) for letter in "abc"))

    pdf.write(with_questions(paper_set(1), roomy), tmp_path, None)
    for page in PdfReader(first_handout(tmp_path, "pdf")).pages:
        marks = re.findall(r"bent coin|Two switches|Find it|Answer(?! all)", page.extract_text())
        assert re.fullmatch("([bT]?FA)*", "".join(mark[0] for mark in marks))


def test_a_large_class_is_joined_in_order_and_alike_on_one_core(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "_SOLUTIONS_AT_ONCE", 8)
    monkeypatch.setattr(pdf, "_WHOLE_UP_TO", 0)
    pdf.write(paper_set(5), tmp_path / "many", None)
    monkeypatch.setattr("os.process_cpu_count", lambda: 1)
    pdf.write(paper_set(5), tmp_path / "one", None)
    text = read(tmp_path / "many" / "instructor" / "solutions.pdf")
    assert re.findall(r"Solutions to paper K7Q00(\d)", text) == list("12345")
    for page in PdfReader(tmp_path / "many" / "instructor" / "solutions.pdf").pages:
        if opening := re.search(r"Solutions to paper (\w+)", words := page.extract_text()):
            assert opening.start() == 0
            assert re.search(rf"Paper\s*{opening[1]}\s*page 1$", words)
    assert files(tmp_path / "many") == files(tmp_path / "one")


@pytest.mark.parametrize("suffix", ["pdf", "tex"])
def test_a_name_that_no_font_has_stops_the_build(tmp_path, suffix):
    with pytest.raises(TypesetError, match=r"Ann.*U\+10FFF0"):
        FORMATS[suffix].write(paper_set(names=["Bo", "Ann \U0010fff0"]), tmp_path, None)


def test_latex_sets_other_scripts_as_pictures_and_signs_as_commands(tmp_path):
    papers = with_questions(paper_set(names=["Ирина"]), lambda question: replace(question, text="θ ≈ 1, да"))
    (note,) = latex.write(papers, tmp_path, None)
    source = read(first_handout(tmp_path, "tex"))
    assert read(tmp_path / "students" / re.search(r"\\lettering\{(figures.*?)\}", source)[1]) == "Ирина"
    assert r"\ensuremath{\theta} \ensuremath{\approx} 1" in source
    assert "lack а д" in note


def test_word_equations_are_native(built):
    with ZipFile(built["docx"] / "instructor" / "solutions.docx") as package:
        document = etree.fromstring(package.read("word/document.xml"))
    fractions = {tuple("".join(side.itertext()) for side in each[1:]) for each in document.iterfind(".//{*}f")}
    assert {("A−1", "A+B−2"), ("86753", "99991")} <= fractions


def test_a_web_page_needs_nothing_else(built):
    source = first_handout(built["html"], "html").read_text(encoding="utf-8")
    addresses = re.findall(r'(?:src="|href="|url\()(.{5})', source)
    assert set(addresses) == {"data:", "#pape"}
    assert "<script" not in source


def test_an_override_replaces_one_layout_and_cannot_reach_the_answers(tmp_path):
    layout = tmp_path / "mine" / "papers" / "paper.typ"
    layout.parent.mkdir(parents=True)
    layout.write_text("Our own << paper.code >>")
    pdf.write(paper_set(1), tmp_path, tmp_path / "mine")
    assert read(first_handout(tmp_path, "pdf")) == "Our own K7Q001"

    layout.with_suffix(".md").write_text("\n<< paper.questions[0].parts[0].answer >>")
    with pytest.raises(TypesetError, match=r"paper\.md:2: .*no attribute 'answer'"):
        markdown.write(paper_set(1), tmp_path, tmp_path / "mine")


def test_bad_typst_in_an_override_names_file_and_line(tmp_path):
    layout = tmp_path / "mine" / "papers" / "style.typ"
    layout.parent.mkdir(parents=True)
    layout.write_text("<# ours #>\n\n#set txet(size: 12pt)\n")
    with pytest.raises(TypesetError, match=r"style\.typ:3: unknown variable: txet"):
        pdf.write(paper_set(1), tmp_path, tmp_path / "mine")
