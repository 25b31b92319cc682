from click.testing import CliRunner

from betabank.cli import app
from support.classes import HEADER, RIGHT, Class


def test_the_summary_says_what_is_left_to_do(tmp_path):
    room = Class.of(tmp_path)
    rows = [["ann", room.codes[0], *RIGHT[:3], "0.43"], ["\x1b[31mbo", room.codes[1][:-1], *RIGHT]]
    file = room.table(rows, header=[*HEADER[:-1], "r = ?"])
    arguments = ["grade", str(room.build), str(file), "--out", str(room.out), "--map", "r = ?=2.red"]
    result = CliRunner().invoke(app, arguments, color=True)
    assert result.exit_code == 0
    for words in (
        "Marked 1 student on a paper of 5",
        "To review: 1 answer",
        f"the nearest is {room.codes[1]}",
        "--feedback",
    ):
        assert words in result.output
    assert "\x1b" not in result.output
    room.decide("credits: {imprecise: 1}")
    assert "ann: 3 -> 5" in CliRunner().invoke(app, arguments).output
