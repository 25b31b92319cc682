"""Papers as LaTeX, for an instructor to edit. Any engine compiles them."""

from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup

from ...exercise.paper import PaperSet
from ...typeset.escaping import escape_latex
from ...typeset.latex import to_latex
from ...typeset.layouts import render
from ...typeset.markdown import NO_FIGURES
from ...typeset.pdf import lettering_pdf, picture_pdf
from ...typeset.tex_letters import foreign, with_tex_symbols
from .folders import converted_pictures, folders, picture_files
from .pages import answer_tables, handout, heading, solved


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    students, instructor = folders(out)
    unknown: set[str] = set()
    solutions = [solved(paper) for paper in papers.papers]
    pdfs = converted_pictures(solutions, picture_pdf)

    def save(path: Path, layout: str, **values: object) -> None:
        pictures = picture_files(path.parent, ".pdf", pdfs.__getitem__)
        letterings = picture_files(path.parent, ".pdf", lettering_pdf)

        def wording(text: str, figures: Mapping[str, str] = NO_FIGURES) -> Markup:
            return Markup(to_latex(text, figures, pictures))

        def lettered(text: str) -> Markup:
            """We cannot know which fonts TeX will have, so a name in another script goes in as a picture of itself."""
            return Markup(rf"\lettering{{{letterings('', text)}}}" if foreign(text) else escape_latex(text))

        tex = render(
            f"papers/{layout}.tex", templates, set=heading(papers), wording=wording, lettered=lettered, **values
        )
        unknown.update(foreign(tex))
        path.write_bytes(with_tex_symbols(tex).encode())

    for paper in map(handout, papers.papers):
        save(students / f"{paper.stem}.tex", "paper", paper=paper)
    save(instructor / "solutions.tex", "solutions", papers=solutions)
    save(instructor / "answers.tex", "answers", tables=answer_tables(papers.papers))
    if not unknown:
        return []
    return [
        f"LaTeX's own fonts lack {' '.join(sorted(unknown)[:10])}: compile with lualatex or xelatex, "
        r"after adding \setmainfont{...} with a font that has them (see papers/preamble.tex under --templates)."
    ]
