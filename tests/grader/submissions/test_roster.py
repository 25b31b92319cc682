import pytest
import xlsxwriter

from betabank.exercise.errors import InputError
from betabank.grader.submissions import tables
from betabank.grader.submissions.roster import read_roster
from support.classes import ROSTER


def roster(tmp_path, text, encoding="utf-8"):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return [(student.id, student.name) for student in read_roster(tmp_path / "roster.csv")]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        pytest.param("Ann Lee\n\nBo O'Neil\n", [("Ann Lee",) * 2, ("Bo O'Neil",) * 2], id="names"),
        pytest.param("Lee, Ann\nNilsby, Bo\n", [("Lee, Ann",) * 2, ("Nilsby, Bo",) * 2], id="surname-first"),
        pytest.param("Name\nLee, Ann\n", [("Lee, Ann",) * 2], id="one-heading"),
        pytest.param("007\n010\n", [("007", "007"), ("010", "010")], id="ids"),
        pytest.param("007,Ann Lee\n010,Bo\n", [("007", "Ann Lee"), ("010", "Bo")], id="ids-and-names"),
        pytest.param("Student,ID,Section\nMögliche Punkte,,\nBo,51,A\n", [("51", "Bo")], id="canvas-in-german"),
        pytest.param("Stats 101\n\nNAME ;Student_ID\nAnn Lee;007\n;\n", [("007", "Ann Lee")], id="title-row"),
        pytest.param(
            '"First name","Last name","ID number","Email address",Groups\nAnn,Lee,007,a@x.org,\nBo,Ek,,b@x.org,\n',
            [("007", "Ann Lee"), ("b@x.org", "Bo Ek")],
            id="moodle",
        ),
        pytest.param(
            ROSTER + '"Student, Test",599,,abc,A\n',
            [("0007", "Quillfeather, Zoë"), ("0017", "Okonkwo-Birch, Tam"), ("0027", "Nilsby, Bo")],
            id="canvas",
        ),
    ],
)
def test_rosters_are_read(tmp_path, text, students):
    assert roster(tmp_path, text) == students


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_names_survive_each_encoding(tmp_path, encoding):
    assert roster(tmp_path, "id\tname\r\n1\tZoë Müller\r\n", encoding) == [("1", "Zoë Müller")]


def test_a_workbook_keeps_zeros_that_only_its_format_shows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "roster.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["id", "name"])
        sheet.write_row(1, 0, [7, "Ann"], book.add_format({"num_format": "0000"}))
        sheet.write_row(2, 0, [12345678901, "Bo"])
    assert [student.id for student in read_roster(tmp_path / "roster.xlsx")] == ["0007", "12345678901"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann Lee\nBo\nann  lee\n", "roster.csv:3: 'ann lee' is also on line 1"),
        ("", "is empty"),
        ("Nr;Naam\n1;Ann\n2;Bo\n", "may not be a student"),
        ("id,name\n", "lists no students"),
        ('id,name\n1,"Ann\n2,Bo\n3,Cy\n', "roster.csv:2: a quotation mark is never closed"),
        ("id,name\n1,Lee, Ann\n2,Bo\n", "more cells than there are headings"),
        ("x\n" * (tables.MAX_ROWS + 1), "over the limit of 500,000 rows"),
    ],
    ids=["twice", "empty", "unknown-headings", "no-rows", "open-quote", "bare-comma", "too-long"],
)
def test_a_bad_roster_is_refused_with_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        roster(tmp_path, text)


@pytest.mark.parametrize("name", ["玲举烩菠玲举烩", "跌搁锯阑", "李", "뻬줏로", "Ðorđe", "Ângelo"])
def test_a_short_file_in_utf8_is_never_taken_for_windows_1252(tmp_path, name):
    assert roster(tmp_path, f"{name}\n") == [(name, name)]
