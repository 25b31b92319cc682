from pathlib import Path

import pytest

from betabank.exercise.folders import replacing


def contents(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def write(folder, text):
    for name in ("a/one", "b/two", "three"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def test_only_what_was_written_is_replaced(tmp_path):
    write(tmp_path, "old")
    (tmp_path / "mine").write_text("kept")
    with replacing(tmp_path) as staging:
        write(staging, "new")
    assert contents(tmp_path) == {"a/one": "new", "b/two": "new", "three": "new", "mine": "kept"}


def test_an_interruption_leaves_the_earlier_output_whole(tmp_path):
    write(tmp_path, "old")
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path) as staging:  # noqa: PT012
        write(staging, "new")
        raise KeyboardInterrupt
    assert contents(tmp_path) == before


def test_a_swap_that_was_cut_short_is_finished_next_time(tmp_path, monkeypatch):
    write(tmp_path, "old")
    replace = Path.replace

    def failing(path, target):
        if path.name == "b":
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        with pytest.raises(KeyboardInterrupt), replacing(tmp_path) as staging:
            write(staging, "new")
    with replacing(tmp_path):
        pass
    assert contents(tmp_path) == {"a/one": "new", "b/two": "new", "three": "new"}
