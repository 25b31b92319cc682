"""A fault in a bank names its file, its line and the repair; a stranger's bank can do no harm."""

import pytest

from betabank.exercise import formulas
from betabank.exercise.errors import InputError
from betabank.exercise.source import Source
from betabank.exercise.variant import variant_of
from betabank.exercise.wording import worded
from betabank.generator.assemble import question_of
from betabank.generator.draw import fresh, pinned
from support.banks import COIN, problem_from


def fault_in(text):
    with pytest.raises(InputError) as fault:
        question_of(fresh(problem_from(text), seed="1").variant)
    return fault.value


@pytest.mark.parametrize(
    ("old", "new", "line", "trouble", "fix"),
    [
        pytest.param("mode(posterior)", "mode(posterier)", 13, "unknown name 'posterier'", "'posterior'", id="name"),
        pytest.param("mode(posterior)", "mdoe(posterior)", 13, "unknown function 'mdoe'", "'mode'", id="function"),
        pytest.param("    answer: mode", "    anwser: mode", 13, "unknown key 'anwser'", "'answer'", id="key"),
        pytest.param("  map:\n", "  posterior:\n", 11, "duplicate key 'posterior'", "rename", id="duplicate"),
        pytest.param("  data: tosses", "  a: 1\n  data: tosses", 5, "already defined on line 2", "rename", id="twice"),
        pytest.param("Beta(a, b)", "posterior", 4, "cycle: prior -> posterior -> prior", "givens", id="cycle"),
        pytest.param(
            "let:", "require: [a > 1, h + t > 99]\nlet:", 3, "'h + t > 99' does not hold", "loosen", id="unmet"
        ),
        pytest.param("let:", "require: [h + t]\nlet:", 3, "not a condition", "compare", id="no-condition"),
        pytest.param("<< data >>", "<< dat >>", 6, "unknown name 'dat'", "'data'", id="wording"),
        pytest.param("<< data >>", "<< h | cuont('head') >>", 6, "unknown filter", "'count'", id="filter"),
        pytest.param("<< data >>", "<< h + t >>", 6, "only show values", "let", id="arithmetic"),
        pytest.param("<< data >>", "{{ data }}", 6, "braces belong to LaTeX", "<< data >>", id="braces"),
        pytest.param("<< data >>", "<< map >>", 6, "gives an answer away", "solution", id="leak"),
        pytest.param("<< data >>", "<< plot(prior, data) >>", 6, "gives an answer away", "closing", id="plot"),
        pytest.param("2..8, b", "8..2, b", 2, "is empty", "smaller end first", id="range"),
        pytest.param("2..8, b", "2-8, b", 2, "not a range", "2..8", id="hyphen"),
        pytest.param("t: 1..20", "t: 1..h", 2, "must be numbers", "require", id="dependent"),
        pytest.param("mode(posterior)", "mode(posterior", 13, "cannot read", ")", id="bracket"),
        pytest.param("mode(posterior)", "mode(posterior, 2)", 13, "wrong number of arguments", "check", id="arity"),
        pytest.param("mode(posterior)", "mode(data)", 13, "mode is not defined for tosses", "check", id="type"),
        pytest.param("mode(posterior)", "h > t", 13, "students cannot type", "choices", id="no-kind"),
        pytest.param("    answer: mode(posterior)\n", "", 11, "'map' has no 'answer'", "add", id="missing"),
        pytest.param("Find the MAP estimate.", "Find this: the MAP.", 12, "not valid YAML", "quotes", id="colon"),
        pytest.param("Find the MAP estimate.", '"Find $\\mu$."', 12, "not valid YAML", "single quotes", id="backslash"),
        pytest.param("  map:\n", "  map:\n    digits: many\n", 12, "cannot be 'many'", "exact", id="digits"),
        pytest.param("  map:\n", "  map:\n    points: -1\n", 12, "not a number from 0", "such as", id="points"),
        pytest.param("t: 1..20", "t: 20 - h", 2, "earlier draw 'h'", "`let`", id="draw-is-no-symbol"),
        pytest.param("2..8, b", "(2, 8), b", 2, "not a range", "2..8", id="round-brackets"),
        pytest.param("2..8, b", "2 to 8, b", 2, "not a range", "2..8", id="to"),
        pytest.param("2..8, b", "2..8 step 2, b", 2, "not a range", "2..8 by 2", id="step"),
        pytest.param("let:", "require: [h > 1 && t > 1]\nlet:", 3, "at '&&'", "`and`", id="ampersands"),
        pytest.param("mode(posterior)", "mode(posterior)[2]", 13, "at '['", "item(", id="index"),
        pytest.param("mode(posterior)", "posterior.mode()", 13, "at '.mode'", "operation first", id="method"),
        pytest.param("mode(posterior)", "a(a + h)", 13, "unknown function 'a'", "a*(", id="product"),
        pytest.param("mode(posterior)", "choose(a, 2)", 13, "unknown function", "binomial", id="other-name"),
        pytest.param("answer: mode", "answer:mode", 13, "not valid YAML", "`answer: mode", id="no-space"),
        pytest.param("answer: mode", "answer:\xa0mode", 13, "not valid YAML", "no-break", id="pasted-space"),
        pytest.param("id: coin", "```yaml\nid: coin", 1, "not valid YAML", "```", id="pasted-fence"),
        pytest.param("prior: Beta", "prior = Beta", 4, "not valid YAML", "`prior: Beta", id="equals"),
        pytest.param("Find the MAP estimate.", "Zoë’s θ: x", 12, "not valid YAML", "quotes", id="colon-in-words"),
        pytest.param("Find the MAP estimate.", "Zoë’s toss #3.", 12, "'#3' starts a comment", "quotes", id="hash"),
        pytest.param("Find the MAP estimate.", r'"Find $\theta$."', 12, r"\theta into", "single", id="eaten-command"),
        pytest.param(
            "  map:\n", "  map:\n    choices: {up: Up, then on, down: No}\n", 12, "then on", "comma", id="cut"
        ),
        pytest.param("  map:\n", "  map:\n    choices: [true, false]\n", 12, "cannot name a choice", "yes", id="true"),
        pytest.param("mode(posterior)", "if(a == b, a, b)\n    choices: [a, b]", 13, "both", "rename", id="shadow"),
        pytest.param("let:", "outcomes: click\nlet:", 3, "only one outcome", "[click, miss]", id="one-outcome"),
        pytest.param("let:", "topics: beta, map\nlet:", 3, "not a list", "[beta, map]", id="no-brackets"),
        pytest.param("let:\n", "let:\n  pi: 3\n", 4, "already has a meaning", "another", id="reserved"),
    ],
)
def test_a_fault_names_its_line_and_repair(old, new, line, trouble, fix):
    fault = fault_in(COIN.replace(old, new, 1).replace("h: 1..20", "h: 1..4"))
    assert (fault.place, trouble in fault.trouble, fix in fault.fix) == (f"coin.yaml:{line}", True, True), str(fault)


@pytest.mark.parametrize(
    "wording",
    [
        "<< prior.__class__ >>",
        "<< prior['__class__'] >>",
        "<< prior.update(data) >>",
        "<< lipsum() >>",
        "<% include '/etc/hostname' %>",
        "<% import 'os' as os %>",
        "<< 'a' * 10000000000 >>",
        "<< 9 ** 9 ** 9 >>",
        "<% for i in range(100000) %><% endfor %>",
        "<% macro f() %><< f() >><% endmacro %>",
        "<% for zip in [prior.update] %><< zip(data) >><% endfor %>",
        "<< h | decimal(999999999) >>",
        "<< " + "(" * 900 + "h" + ")" * 900 + " >>",
    ],
)
def test_wording_cannot_run_code_or_read_files(wording):
    assert fault_in(COIN.replace("<< data >>", wording)).place == "coin.yaml:6"


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param(["x: 9^9^9^9"], id="tower"),
        pytest.param(["x: evidence(prior, tosses(10^9, 10^9))"], id="tosses"),
        pytest.param(["x0: 99999", *(f"x{i + 1}: x{i}*x{i}" for i in range(60))], id="squaring"),
        pytest.param(["x0: [1, 1]", *(f"x{i + 1}: [x{i}, x{i}]" for i in range(60))], id="doubling"),
        pytest.param(["x0: &x0 [1, 1]", *(f"x{i + 1}: &x{i + 1} [*x{i}, *x{i}]" for i in range(60))], id="aliases"),
        pytest.param(["x: " + "[" * 100_000 + "]" * 100_000], id="nesting"),
        pytest.param(["x: !!python/object/apply:os.getcwd {a: 1}"], id="tag"),
    ],
)
def test_formulas_cannot_hang(lines):
    text = COIN.replace("let:\n", "let:\n" + "".join(f"  {line}\n" for line in lines))
    with pytest.raises(InputError, match=r"coin\.yaml"):
        pinned(problem_from(text), "class")


@pytest.mark.parametrize(
    "wording",
    [
        pytest.param("<% for i in xs %>" * 3 + "word " * 3000 + "<% endfor %>" * 3, id="loops"),
        pytest.param(
            "<% for s in [s] %>" + "<% for s in [[s, s, s, s, s] | join] %>" * 16 + "<% endfor %>" * 17, id="joins"
        ),
        pytest.param(
            "<% for s in [h] %>" + f"<% for s in [[{'s, ' * 20}]] %>" * 9 + "<< s >>" + "<% endfor %>" * 10, id="lists"
        ),
        pytest.param("<< huge >>", id="digits"),
    ],
)
def test_wording_cannot_fill_the_memory(wording):
    names = """let:\n  xs: repeat(1, 999)\n  huge: repeat(7^200000, 999)\n  s: '"some words"'\n"""
    with pytest.raises(InputError, match=r"coin\.yaml:9: .*(over 100,000 characters|too long to show)"):
        question_of(pinned(problem_from(COIN.replace("let:\n", names).replace("<< data >>", wording)), "class").variant)


@pytest.mark.parametrize("draw", ["[length(range(1, 999) * 7^20000)]", 'sample(K2("A, B, C"), 1000)'])
def test_many_slow_draws_run_out_of_time(monkeypatch, draw):
    monkeypatch.setattr(formulas, "SECONDS_FOR_A_VARIANT", 0.2)
    draws = "".join(f"z{number}: '{draw}', " for number in range(3000))
    assert "seconds" in fault_in(COIN.replace("draw: {", "draw: {" + draws)).trouble


def test_endless_loops_run_out_of_time(monkeypatch):
    monkeypatch.setattr(formulas, "SECONDS_FOR_A_VARIANT", 0.2)
    loops = "<% for i in xs %>" * 4 + "<% endfor %>" * 4
    text = COIN.replace("let:\n", "let:\n  xs: repeat(1, 999)\n").replace("<< data >>", loops)
    with pytest.raises(InputError, match="seconds"):
        question_of(pinned(problem_from(text), "class").variant)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = COIN.replace("You see", "Zoë’s café sees")
    (tmp_path / "coin.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    variant = pinned(problem_from(Source.of(tmp_path / "coin.yaml").text), "class").variant
    assert "Zoë’s café sees 2 heads and 2 tails." in worded(variant).text


def test_rare_words_in_utf8_are_not_taken_for_another_encoding(tmp_path):
    (tmp_path / "coin.yaml").write_text(text := f"title: {'跋垢告继' * 3}\n{COIN}", encoding="utf-8")
    assert Source.of(tmp_path / "coin.yaml").text == text


def test_choices_may_be_a_list_of_words():
    text = COIN.replace("mode(posterior)", "if(h > t, yes, no)\n    choices: [yes, no]")
    variant = pinned(problem_from(text), "class").variant
    assert (variant.keys["map"], {choice.text for choice in variant.asked["map"].choices}) == ("no", {"yes", "no"})


def test_numbers_are_read_as_written():
    problem = problem_from(COIN.replace("a: 2..8", "a: [010]").replace("b: 2..8", "b: 0.1..0.3 by 0.1"))
    assert [problem.drawn(number)["b"] * 10 for number in range(3)] == [1, 2, 3]
    assert "(10, 0.1)" in worded(variant_of(problem, problem.drawn(0))).text
