import pytest

from betabank.exercise.filenames import safe_name


@pytest.mark.parametrize(("encoding", "expected"), [("utf-8", "Zoë-李-Okafor"), ("ascii", "Zo-Okafor")])
def test_a_name_keeps_only_what_the_file_system_can_spell(monkeypatch, encoding, expected):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: encoding)
    assert safe_name("../Zoë 李 / Okafor") == expected
