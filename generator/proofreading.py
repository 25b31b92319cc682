"""Slips in wording that render without complaint, and would be printed on every paper."""

import re
from collections.abc import Collection, Mapping

from ..exercise.source import Written
from ..typeset.errors import TypesetError
from ..typeset.html import check_wording
from ..typeset.markdown import replace_maths

_NOT_PROSE = re.compile(r"`[^`]*`|\\[^A-Za-z]")
_SLIPS = {
    r"\\[A-Za-z]{2,}": "put maths between dollars with no space inside them, as in $\\theta$; for bold, write **this**",
    r"\{%|%\}": "write <% and %>, since braces belong to LaTeX",
    r"<<|(?<=\w) ?>>": "put a value between << and >>",
}


def proofread(text: str, place: Written, figures: Mapping[str, str], names: Collection[str] = ()) -> None:
    """Raise a fault at `place` unless this rendered wording can be typeset, and reads as its author meant."""
    try:
        check_wording(text, figures)
    except TypesetError as fault:
        raise place.fault(f"{fault.place}: {fault.trouble}", fault.fix) from None
    prose = _NOT_PROSE.sub("", replace_maths(text, lambda _: ""))
    slips = [(found[0].strip(), fix) for slip, fix in _SLIPS.items() if (found := re.search(slip, prose))]
    slips += [
        (found[0], f"write << {found[1]} >>") for found in re.finditer(r"\{ *(\w+) *\}", prose) if found[1] in names
    ]
    for slip, fix in slips:
        line = place.line + place.count("\n", 0, max(place.find(slip), 0))
        raise Written.at("", place.file, line).fault(f"'{slip}' would be printed as it stands", fix)
