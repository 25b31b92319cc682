"""Whatever is sent, the reply says what is wrong, and is never a 500."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from betabank.exercise.codes import ALPHABET, with_check

MARKUP = '"><script>alert(1)</script>'
FORM = {"content-type": "application/x-www-form-urlencoded"}


def test_any_one_slip_in_a_code_is_called_a_slip(site, coin):
    for place in (place for place, character in enumerate(coin) if character != "-"):
        typed = coin[:place] + ("X" if coin[place] != "X" else "W") + coin[place + 1 :]
        reply = site.get(f"/code?code={typed}")
        assert (reply.status, "mistyped" in reply.text, f'value="{typed}"' in reply.text) == (404, True, True)


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/nowhere", 404, "no such page"),
        ("/static/..%2Fpage.html", 404, "no such page"),
        ("/static/page.html", 404, "no such page"),
        ("/code", 404, "mistyped"),
        ("/q/%00%FF", 404, "mistyped"),
        ("/q/" + "7" * 5000, 404, "mistyped"),
        ("/?topic=netwroks", 404, "Did you mean"),
        ("/next?set=midterm&problem=tree-grow", 404, "no such problem"),
        ("/explore?a=0", 400, "from 0.5 to 30"),
        ("/explore?heads=1.5", 400, "in steps of 1"),
        ("/api/explore?tails=1e999", 400, "from 0 to 100"),
        ("/api/questions/CODE/hints/nothing/1", 400, "no such part"),
        ("/api/questions/CODE/hints/map/-1", 404, "no such hint"),
        ("/api/questions/CODE/check", 405, "Method Not Allowed"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_addresses(site, coin, path, status, said):
    reply = site.get(path.replace("CODE", coin))
    assert (reply.status, said in reply.text) == (status, True), reply.text


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        pytest.param(b"", 400, "cannot be read", id="empty"),
        pytest.param(b"map=3/7", 400, "Send JSON", id="form"),
        pytest.param(b'{"map": "3/7"}', 400, "unknown field", id="no-wrapper"),
        pytest.param(b'{"answers": {"map": 0.43}}', 400, "as a string", id="number"),
        pytest.param(b'{"answers": {"map": "\xff"}}', 400, "cannot be read", id="not-utf-8"),
        pytest.param(rb'{"answers": {"map": "\ud800"}}', 400, "cannot be read", id="half-a-character"),
        pytest.param(b"[" * 50_000, 400, "cannot be read", id="deep"),
        pytest.param(b'{"answers": {"mode": "1"}}', 400, "map (c)", id="unknown-part"),
        pytest.param(b'{"answers": {"map": "1", "c": "2"}}', 400, "answered twice", id="twice"),
        pytest.param(b" " * 200_000, 413, "larger than 128 kB", id="oversized"),
    ],
)
def test_bad_json(site, coin, body, status, said):
    reply = site.send("POST", f"/api/questions/{coin}/check", body)
    assert (reply.status, said in " ".join(reply.json.values())) == (status, True), reply.text


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        pytest.param(b"{}", {"content-type": "application/json"}, 415, id="json"),
        pytest.param(b"x=1&" * 2000, FORM, 413, id="many-fields"),
        pytest.param(b"answer-map=" + b"1" * 200_000, FORM, 413, id="oversized"),
        pytest.param(b"do=check&answer-map=\xff%FF%00%", FORM, 200, id="bytes"),
        pytest.param("do=hint-x&hints-map=-1&hints-mle=²&checked=é".encode(), FORM, 200, id="odd-state"),
    ],
)
def test_bad_forms(site, coin, body, headers, status):
    assert site.send("POST", f"/q/{coin}", body, headers).status == status


def test_a_long_address_is_refused(site):
    assert site.get("/?topic=" + "x" * 70_000).status == 400


def test_markup_stays_text(site, own):
    pages = [
        site.submit(own, {"do": "check", "answer-mle": MARKUP, "answer-mean": rf"\text{{{MARKUP}}} = 1/2"}),
        *(site.get(f"{path}={quote(MARKUP)}") for path in ("/code?code", "/?topic", f"/q/{own}?set=midterm&topic")),
    ]
    assert "&lt;script&gt;" in pages[0].text
    assert "Our &lt;b&gt;own&lt;/b&gt; coin" in pages[0].text
    assert not any("<script>" in page.text for page in pages)


@pytest.mark.parametrize("typed", ["9^9^9^9", "100000000!", "(" * 999, "1+" * 30_000, "__import__('os')"], ids=len)
def test_a_runaway_answer_is_only_unreadable(site, coin, typed):
    assert site.answer(coin, map=typed).json["parts"][0]["verdict"] == "invalid"


PIECES = st.sampled_from([*"0123456789+-*/^!(),.=%{}_$&#~'θα∝≈<\\ \n", "Beta(", "Γ(", r"\frac", "e", "ln", "\0"])


@given(typed=st.lists(PIECES, max_size=12).map("".join) | st.text(max_size=8))
def test_any_answer_gets_a_reading_and_a_verdict(site, coin, typed):
    assert site.answer(coin, "read", posterior=typed, map=typed).status == 200
    assert site.submit(coin, {"do": "check", "answer-posterior": typed, "answer-map": typed}).status == 200


@settings(max_examples=25)
@given(rest=st.text(ALPHABET, min_size=5, max_size=60))
def test_a_made_up_code_that_passes_its_check_is_refused(site, coin, rest):
    reply = site.send("POST", f"/api/questions/{with_check(coin[:3] + rest)}/check", json.dumps({"answers": {}}))
    assert reply.status == 410
