"""A course's folder, and the real `betabank serve` on a loopback port of its own."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

from betabank.exercise.bank import load_bank
from betabank.generator.draw import fresh, pinned

# Its answers, 211/331 and 213/337 in the example, are numbers that nothing else on a page would hold.
OWN = """\
id: own-coin
title: Our <b>own</b> coin
topics: [our-course]
draw: {a: 2..9, h: 150..250, t: 100..140}
let:
  prior: Beta(a, 4)
  data: tosses(h, t)
text: The prior is $<< prior >>$. You see << data >>.
parts:
  mle:
    ask: Find the MLE.
    answer: mle(data)
    hint: [First nudge., Second nudge.]
    solution: Secret working. << steps >>
  mean:
    ask: Find the posterior mean.
    answer: mean(update(prior, data))
  larger:
    ask: Which is larger?
    choices: {secret_right: The MLE, secret_wrong: The posterior mean}
    answer: secret_right
closing: Secret closing.
examples:
  sheet: {given: {a: 2, h: 211, t: 120}}
  final: {given: {a: 3, h: 199, t: 101}}
"""
# For beta-conjugacy with Beta(2, 3), 7 heads and 4 tails. Line 5 should have the powers 8 and 6.
SLIPPED_WORKING = """\
By Bayes' rule,
P(theta|D) propto P(D|theta) P(theta)

= theta^7 (1-theta)^4 * theta^(2-1) (1-theta)^(3-1) / B(2,3)
propto theta^9 (1-theta)^7
so the posterior is Beta(10, 8)"""
MENDED_WORKING = SLIPPED_WORKING.replace("^9 (1-theta)^7", "^8 (1-theta)^6").replace("10, 8", "9, 7")
COURSE = {
    "own-coin.yaml": OWN,
    "exam-coin.yaml": OWN.replace("own-coin", "exam-coin"),
    "week-1.yaml": "title: Week 1\nmode: practice\nproblems: [{problem: own-coin, example: sheet}, beta-update]\n",
    "final.yaml": "title: Final exam\nproblems: [exam-coin, {problem: own-coin, example: final}]\n",
}


def write_course(folder, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (COURSE | {f"{name.replace('_', '-')}.yaml": text for name, text in changes.items()}).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def code_of(problem, example=None, bank=None):
    problem = load_bank([bank] if bank else []).problem(problem)
    return (pinned(problem, example) if example else fresh(problem, seed="test")).practice_code


class Reply(NamedTuple):
    status: int
    text: str
    headers: dict

    @property
    def json(self):
        return json.loads(self.text)


class Site(NamedTuple):
    process: subprocess.Popen
    port: int
    greeting: str

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    def send(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            return Reply(reply.status, reply.read().decode(errors="replace"), dict(reply.headers))
        finally:
            connection.close()

    def get(self, path):
        return self.send("GET", path)

    def answer(self, code, action="check", /, **answers):
        return self.send("POST", f"/api/questions/{code}/{action}", json.dumps({"answers": answers}))

    def submit(self, code, fields):
        return self.send("POST", f"/q/{code}", urlencode(fields), {"content-type": "application/x-www-form-urlencoded"})


@contextmanager
def served(*arguments):
    command = [sys.executable, "-c", "from betabank.cli import main; main()", "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            greeting = ""
            while not (ready := re.search(r"Ready at http://127\.0\.0\.1:(\d+)/", greeting)):
                line = process.stdout.readline()
                assert line, f"the server ended after saying: {greeting}"
                greeting += line
            yield Site(process, int(ready[1]), greeting)
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(30)
            finally:
                process.kill()
