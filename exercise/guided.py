"""A derivation issued as guided steps: each step becomes an ordinary part, with one box."""

from msgspec.structs import replace

from .models import DerivationFile, PartFile, ProblemFile
from .source import Expression, Written

BOX = r"\square"


def step_id(part: str, step: str) -> str:
    return f"{part}_{step}"


def with_steps(file: ProblemFile, *, everywhere: bool = False) -> ProblemFile:
    """The problem with steps in place of the derivations marked `guided`, or of all of them."""
    parts: dict[Written, PartFile] = {}
    let = dict(file.let)
    for name, part in file.parts.items():
        _check(name, part)
        if part.derivation and (part.guided or everywhere):
            parts |= _steps(name, part, part.derivation)
            let[name] = part.answer  # later parts may still use its name
        else:
            parts[name] = part
    return replace(file, parts=parts, let=let)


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
