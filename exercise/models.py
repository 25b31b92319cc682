"""The files that authors write. The reader and the JSON Schema both follow these models."""

from typing import Annotated, Any, ClassVar, Literal, cast

import msgspec
from msgspec import Meta, Struct

from .asked import Form, KindName
from .source import Expression, Written

ID = r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}"


def _means(description: str) -> Meta:
    return Meta(description=description)


_CHOICES = Meta(
    description="Name to wording, or a list of single words; `answer` names the right ones",
    extra={"or_words": True},
)


class Model(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class WrongFormula(Model, frozen=True, kw_only=True):
    of: Annotated[Expression, _means("The operation that goes wrong, as a pattern: mode(Beta(A, B))")]
    gives: Annotated[Expression, _means("What the student gets instead")]
    when: Annotated[Expression | None, _means("The mistake applies only where this holds")] = None


class MistakeFile(Model, frozen=True, kw_only=True):
    id: Written
    name: Annotated[Written | None, _means("What reports call it")] = None
    feedback: Annotated[Written, _means("A sentence that helps without giving the answer")]
    credit: Annotated[Expression | None, _means("The share of the points that it earns, below 1")] = None


class CatalogueEntry(MistakeFile, frozen=True, kw_only=True):
    wrong: tuple[WrongFormula, ...]


class PartMistake(MistakeFile, frozen=True, kw_only=True):
    gives: Annotated[Expression, _means("The wrong answer, from the problem's names")]
    when: Annotated[Expression | None, _means("The mistake applies only where this holds")] = None


class StepFile(Model, frozen=True, kw_only=True):
    of: Expression
    when: Expression | None = None
    let: dict[Written, Expression] = {}
    hint: Written | None = None
    text: Written


type ReachForm = Literal["product", "powers", "integral", "limits", "piece", "formula", "distribution", "result"]


class ReachFile(Model, frozen=True, kw_only=True):
    form: Annotated[ReachForm, _means("The shape that a side of a line must have")]
    of: Annotated[Written, _means("Its value, as a student would type it")]
    beside: Annotated[Written | None, _means("The term, or the integrand, on the other side of the sign")] = None


class CheckpointFile(Model, frozen=True, kw_only=True):
    name: Annotated[Written, _means("What is still to show, in words that do not give it away")]
    points: Annotated[Expression | None, _means("Its weight among the checkpoints; 1 unless given")] = None
    reach: Annotated[tuple[ReachFile, ...], _means("Any one of these earns it")]
    after: Annotated[Written | None, _means("It counts only once this earlier checkpoint is reached")] = None


class LineMistake(MistakeFile, frozen=True, kw_only=True):
    of: Annotated[Written, _means("The right expression, as a student would type it")]
    writes: Annotated[Written, _means("What the student writes in its place")]


class GuidedStep(Model, frozen=True, kw_only=True):
    ask: Written
    line: Annotated[Written, _means("A line of the working, with \\square for the box")]
    answer: Annotated[Expression, _means("What goes in the box")]
    points: Annotated[Expression | None, _means("Its weight among the steps; 1 unless given")] = None
    form: Form | None = None
    mistakes: tuple[PartMistake, ...] = ()


class DerivationFile(Model, frozen=True, kw_only=True):
    variable: Annotated[tuple[Written, ...], _means("A letter, or one for each face of a die")]
    up_to: Annotated[Literal["1", "infinity"], _means("The variable runs from 0 to here")] = "1"
    counts: Annotated[tuple[Written, ...], _means("The givens that count each outcome")] = ()
    terms: Annotated[dict[Written, Written], _means("P(theta), each P(event|theta), and letters such as n")] = {}
    or_terms: Annotated[dict[Written, Written], _means("The same times a constant, accepted if kept to")] = {}
    maximises: Annotated[Written | None, _means("Equations are compared with where this is greatest")] = None
    conclusion: Annotated[Written, _means("The result, for the list of answers")]
    checkpoints: dict[Written, CheckpointFile]
    mistakes: tuple[LineMistake, ...] = ()
    steps: Annotated[dict[Written, GuidedStep], _means("The guided form, with one box a step")]


class PartFile(Model, frozen=True, kw_only=True):
    ask: Annotated[Written, _means("What to do: Markdown, with $maths$ and << values >>")]
    answer: Annotated[Expression, _means("The key. Use earlier parts' names wherever a student would")]
    points: Annotated[Expression | None, _means("1 unless given")] = None
    digits: Annotated[Literal["exact"] | Literal[1, 2, 3, 4, 5, 6], _means("Significant digits wanted")] = 3
    kind: Annotated[KindName | None, _means("Follows from the key unless given")] = None
    form: Annotated[Form | None, _means("A form that the answer must be in")] = None
    labels: Annotated[tuple[Written, ...], _means("A name for each entry of a list")] = ()
    choices: Annotated[dict[Written, Written], _CHOICES] = {}
    shuffle: bool = True
    room: Annotated[int, Meta(ge=0, le=40, description="Lines to work in")] | None = None
    hint: tuple[Written, ...] = ()
    solution: Annotated[Written | None, _means("Replaces the automatic steps; << steps >> includes them")] = None
    mistakes: tuple[PartMistake, ...] = ()
    derivation: Annotated[DerivationFile | None, _means("Asks for working, which is marked line by line")] = None
    guided: Annotated[bool, _means("Issue the derivation as its steps, with one box each")] = False


class ExampleFile(Model, frozen=True, kw_only=True):
    given: dict[Written, Expression] = {}
    expect: Annotated[dict[Written, Expression], _means("Answers worked out by hand, which `lint` checks")] = {}


class ProblemFile(Model, frozen=True, kw_only=True):
    id: Annotated[Written, _means("Letters, digits and hyphens")]
    title: Annotated[Written | None, _means("Printed above the question")] = None
    topics: tuple[Written, ...] = ()
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    outcomes: Annotated[tuple[Written, ...], _means("singular or singular/plural; head and tail unless given")] = ()
    symbols: Annotated[tuple[Written, ...], _means("Givens that stay letters")] = ()
    draw: Annotated[dict[Written, Expression], _means("A range 2..8, a list, or sample(model, size)")] = {}
    require: Annotated[tuple[Expression, ...], _means("Conditions that every variant meets")] = ()
    let: Annotated[dict[Written, Expression], _means("Named expressions")] = {}
    text: Annotated[Written, _means("The question: Markdown, with $maths$ and << values >>")]
    parts: dict[Written, PartFile]
    closing: Annotated[Written | None, _means("Shown after the solutions")] = None
    examples: dict[Written, ExampleFile] = {}
    guided: Annotated[bool, _means("Issue every derivation as its steps, under the id ID-guided")] = False


class SetEntry(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "problem"
    problem: Annotated[Written | None, _means("A problem's id, or `all`")] = None
    example: Annotated[Written | None, _means("Give every paper this example's numbers")] = None
    topic: Annotated[Written | None, _means("Problems with this topic that the set does not name elsewhere")] = None
    difficulty: Literal["easy", "medium", "hard"] | None = None
    pick: Annotated[int, Meta(ge=1, le=200, description="How many of them; all unless given")] | None = None
    points: Annotated[Expression | None, _means("For each question, shared among its parts")] = None


class SetFile(Model, frozen=True, kw_only=True):
    title: Written
    course: Written | None = None
    instructions: Annotated[Written | None, _means("Markdown, printed above the first question")] = None
    mode: Annotated[Literal["practice", "exam"], _means("Practice papers carry codes for self-checking")] = "exam"
    paper: Literal["a4", "letter"] = "a4"
    notation: Annotated[dict[Written, Written], _means("The course's letters, as in {theta: F, h: s}")] = {}
    credits: Annotated[dict[Written, Expression], _means("The share of the points for each verdict")] = {}
    problems: tuple[SetEntry, ...]


def json_schema() -> dict[str, Any]:
    """One schema for a problem, a set or a list of mistakes."""

    def text_or_formula(sort: type) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean", *(["array", "null"] if sort is Expression else [])]}

    sorts = (ProblemFile, SetFile, list[CatalogueEntry])
    files, definitions = msgspec.json.schema_components(sorts, schema_hook=text_or_formula)
    for definition in definitions.values():
        # Between braces an editor cuts `Beta(4, 5)` at its comma, and sees a key with no value. The reader mends that.
        definition["additionalProperties"] = {"type": "null"}
        for field in definition["properties"].values():
            field.pop("propertyNames", None)
            # The reader takes one item for a list of one.
            if field.get("type") == "array":
                items = field.pop("items")
                field["anyOf"] = [{"type": field.pop("type"), "items": items}, items]
    definitions["PartFile"]["properties"]["choices"]["type"] = ["object", "array"]
    definitions["SetEntry"] = {"anyOf": [{"type": "string"}, definitions["SetEntry"]]}
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "anyOf": list(files), "$defs": definitions}
    return cast("dict[str, Any]", schema)
