"""A derivation issued as guided steps: each step becomes an ordinary part, with one box."""

from msgspec.structs import replace

from ..notation import is_symbol_name
from .models import DerivationFile, PartFile, ProblemFile
from .source import Expression, Source, Written

BOX = r"\square"
SUFFIX = "-guided"  # after a problem's id, asks for it in steps


def guided_source(source: Source) -> Source:
    """The file with one more line, so that a key's copy of it is guided too."""
    return Source(source.name, f"{source.text.rstrip()}\nguided: true\n")


def step_id(part: str, step: str) -> str:
    return f"{part}_{step}"


def with_steps(file: ProblemFile, *, everywhere: bool = False) -> ProblemFile:
    """The problem with steps in place of the derivations marked `guided`, or of all of them."""
    parts: dict[Written, PartFile] = {}
    let = dict(file.let)
    for name, part in file.parts.items():
        _check(name, part)
        if part.derivation and (part.guided or file.guided or everywhere):
            parts |= _steps(name, part, part.derivation)
            let[name] = part.answer  # later parts may still use its name
        else:
            parts[name] = part
    if not file.guided:
        return replace(file, parts=parts, let=let)
    if not any(part.derivation for part in file.parts.values()):
        raise file.id.fault(f"{file.id} has no derivation to guide", f"ask for it without `{SUFFIX}`")
    return replace(
        file, id=Written.at(file.id + SUFFIX, file.id.file, file.id.line), parts=parts, let=let, guided=False
    )


def _check(name: Written, part: PartFile) -> None:
    if part.derivation is None:
        if part.guided or part.kind == "derivation":
            raise name.fault(f"'{name}' has no `derivation`", "add one, or remove `guided` and `kind`")
        return
    if not part.solution:
        raise name.fault(f"'{name}' has no model working", "write it out under `solution`, one step a line")
    for key in ("variable", "checkpoints", "steps"):
        if not getattr(part.derivation, key):
            raise name.fault(f"the derivation of '{name}' has no {key}", f"give at least one under `{key}`")
    for letter in part.derivation.variable:
        if not is_symbol_name(letter):
            raise letter.fault(f"'{letter}' is not a letter", "write one such as theta, f or theta_1")
    for step in part.derivation.steps.values():
        if step.line.count(BOX) != 1:
            raise step.line.fault("this line needs one box", f"write {BOX} where the step's answer goes")


def _steps(name: Written, part: PartFile, derivation: DerivationFile) -> dict[Written, PartFile]:
    weights = " + ".join(f"({step.points or 1})" for step in derivation.steps.values())
    steps: dict[Written, PartFile] = {}
    for key, step in derivation.steps.items():
        ask = f"{step.ask}\n\n{step.line}" if steps else f"{part.ask} Take it in steps. {step.ask}\n\n{step.line}"
        filled = step.line.replace(BOX, f"<< {step_id(name, key)} >>")
        steps[Written.at(step_id(name, key), key.file, key.line)] = PartFile(
            ask=Written.at(ask, key.file, step.ask.line),
            answer=step.answer,
            points=Expression.at(f"({part.points or 1}) * ({step.points or 1}) / ({weights})", key.file, key.line),
            form=step.form,
            room=2,
            hint=part.hint,
            solution=Written.at(filled, key.file, step.line.line),
            mistakes=step.mistakes,
        )
    return steps
