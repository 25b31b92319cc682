"""Groups the answers that need a person, and lists them in the decisions file, ready to be decided."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import yaml

from ...exercise.errors import InputError
from ...exercise.source import MOST_BYTES, Source
from ...typeset.escaping import one_line
from ...typeset.layouts import render
from ..reports.results import Answer, Results, ReviewItem, Script, counted
from ..verdicts import Verdict
from .decisions import FORMAT, OPEN, DecisionsFile, spaced

MOST_OPEN = 500
_LONGEST_ENTRY = 5_000
_OPEN_ENTRY = re.compile(rf"^ *# > .*\n *- \{{part: .*, decision: {OPEN}\}} *\n", re.MULTILINE)
_ANSWERS = re.compile(r"^answers: *(?:#.*)?\n(?=(?:\s*#.*\n|\s*\n)*( *)(-?))", re.MULTILINE)


def review_items(scripts: Iterable[Script]) -> tuple[ReviewItem, ...]:
    """Those that have lost points first, and of them the largest groups."""
    groups: dict[tuple[str, ...], list[tuple[Answer, str]]] = {}
    for script in scripts:
        for answer in script.answers:
            if answer.review:
                # Text that is unreadable or too rough is so on any paper. All else depends on the key.
                on_any_paper = answer.verdict in (Verdict.INVALID, Verdict.IMPRECISE) and not answer.suggestion
                same = answer.slot.label, spaced(answer.read_as or answer.typed), answer.verdict
                group = groups.setdefault((*same, "" if on_any_paper else answer.key), [])
                group.append((answer, script.student_id or script.paper))
    items = (
        ReviewItem(group[0][0], tuple(dict.fromkeys(a.key for a, _ in group)), tuple(who for _, who in group))
        for group in groups.values()
    )
    return tuple(sorted(items, key=_urgency))


def _urgency(item: ReviewItem) -> tuple[bool, int, int, str]:
    answer = item.answer
    return answer.verdict == Verdict.FOLLOW_THROUGH, -len(item.students), answer.slot.question, answer.slot.letter


def list_open(path: Path, build: str, results: Results) -> dict[str, str]:
    """Replace the undecided entries in the decisions file with today's, leaving every other line as it is.

    Returns the new place of each line that was there before.
    """
    if path.exists() and path.stat().st_size:
        before = Source.of(path).text
    else:
        before = render("reports/decisions.txt", format=FORMAT, build=build, part=next(iter(results.points)).label)
    text = _OPEN_ENTRY.sub("", re.sub(r"\r\n?", "\n", before).rstrip("\n") + "\n")
    if not re.search(r"(?m)^answers:", text):
        text += "answers:\n"
    if start := _ANSWERS.search(text):
        room = (MOST_BYTES - len(text.encode())) // 2
        entries = "".join(_entries(results.review[:MOST_OPEN], start[1] if start[2] else "  ", room))
        text = text[: start.end()] + entries + text[start.end() :]
    if path.exists() and text == before:
        return {}
    try:
        Source(str(path), text).read(DecisionsFile)
    except InputError:
        return {}  # laid out in a way that leaves no place for our lines; review.csv lists them
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path.resolve())
    numbers = {line: number for number, line in enumerate(text.splitlines(), 1)}
    return {f"{path}:{n}": f"{path}:{numbers.get(line, n)}" for n, line in enumerate(before.splitlines(), 1)}


def _entries(items: Sequence[ReviewItem], indent: str, room: int) -> Iterator[str]:
    for item in items:
        answer = item.answer
        who = item.students[0] if len(item.students) == 1 else counted(len(item.students), "student")
        keys = (
            f" The keys differ: {', '.join(item.keys[:5])}{', ...' if item.keys[5:] else ''}" if item.keys[1:] else ""
        )
        key = "" if item.keys[1:] else f", key: {_quoted(item.keys[0])}"
        typed = _quoted(answer.read_as or answer.typed)
        fields = f"part: {answer.slot.label}, typed: {typed}{key}, verdict: {answer.verdict}, decision: {OPEN}"
        entry = f"{indent}# > {one_line(f'{who}. {answer.review}{keys}')[:400]}\n{indent}- {{{fields}}}\n"
        if len(entry) <= _LONGEST_ENTRY and (room := room - len(entry.encode())) > 0:
            yield entry


def _quoted(text: str) -> str:
    lines = "\n".join(map(spaced, text.splitlines()))
    return yaml.safe_dump(lines, default_style='"', allow_unicode=True, width=float("inf")).strip()
