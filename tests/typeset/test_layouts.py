import pytest

from betabank.typeset import TypesetError
from betabank.typeset.layouts import render


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("a.html", "&lt;b&gt; $#"),
        ("a.svg", "&lt;b&gt; $#"),
        ("a.md", r"\<b\> \$\#"),
        ("a.tex", r"<b> \$\#"),
        ("a.typ", '#"<b> $#";'),
        ("a.txt", "<b> $#"),
    ],
)
def test_values_are_escaped_once_for_the_language_of_the_layout(tmp_path, name, shown):
    (tmp_path / name).write_text("<% macro m(x) %><< x >><% endmacro %>{{ << m(value) >> }}<# note #>")
    assert render(name, tmp_path, value="<b> $#") == f"{{{{ {shown} }}}}"


@pytest.mark.parametrize(
    ("line", "trouble"),
    [
        ("<< titel >>", "'titel' is undefined"),
        ("<% if %>", "Expected an expression"),
        ("<< title.__class__.__mro__ >>", "unsafe"),
        ("<< 1 / 0 >>", "division by zero"),
        ('<% include "../other.html" %>', "other.html"),
    ],
)
def test_a_fault_in_an_override_names_file_and_line(tmp_path, line, trouble):
    (tmp_path / "a.html").write_text(f"fine\n{line}\n")
    with pytest.raises(TypesetError) as fault:
        render("a.html", tmp_path, title="x")
    assert fault.value.place == f"{tmp_path / 'a.html'}:2"
    assert trouble in fault.value.trouble


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(TypesetError, match="no such folder"):
        render("papers/paper.md", tmp_path / "absent")
