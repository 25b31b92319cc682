"""Load on `betabank serve`, over loopback: `python benchmarks/web.py`.

The load comes from this process, which shares the machine's cores with the server. Questions are drawn from every
shipped problem, and a third of the answers are wrong.
"""

import asyncio
import json
import re
import signal
import subprocess
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from urllib.parse import urlencode

from hostile import ANSWERS
from timing import BETABANK

STUDENTS = 200
CHECKS = 4_000
CONNECTIONS = 16
MEAN_PAUSE = 1.0  # seconds between one student's requests, far less than a person takes
VISITS = 2  # problems that each student works

Question = tuple[str, dict[str, str]]  # a code, and its right answers


class Client:
    """One kept-alive connection, which notes how long each reply takes. A library would cost more than the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, times: list[float]) -> None:
        self.reader, self.writer, self.times = reader, writer, times

    async def send(self, path: str, body: str | None = None) -> tuple[str, str]:
        """The reply's head and body. An error ends the benchmark."""
        sort = "json" if path.startswith("/api/") else "x-www-form-urlencoded"
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nhost: localhost\r\n"
        start, data = time.perf_counter(), (body or "").encode()
        self.writer.write(
            f"{head}content-type: application/{sort}\r\ncontent-length: {len(data)}\r\n\r\n".encode() + data
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        reply = (await self.reader.readexactly(int(header(head, "content-length")))).decode()
        self.times.append(time.perf_counter() - start)
        if int(head.split()[1]) >= 400:
            raise SystemExit(f"{path}: {head.splitlines()[0]}")
        return head, reply

    async def check(self, code: str, answers: dict[str, str], action: str = "check") -> None:
        await self.send(f"/api/questions/{code}/{action}", json.dumps({"answers": answers}))

    async def submit(self, code: str, answers: dict[str, str], action: str = "check") -> None:
        await self.send(
            f"/q/{code}", urlencode({f"answer-{part}": text for part, text in answers.items()} | {"do": action})
        )

    async def question(self, problem: str = "") -> Question:
        head, _ = await self.send(f"/next?like={problem}")
        code = header(head, "location").removeprefix("q/")
        _, solution = await self.send(f"/api/questions/{code}/solution")
        return code, {part["id"]: part["answer"] for part in json.loads(solution)["parts"]}


def header(head: str, name: str) -> str:
    return head.partition(f"\r\n{name}: ")[2].partition("\r")[0]


@asynccontextmanager
async def connected(port: int, times: list[float] | None = None) -> AsyncIterator[Client]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Client(reader, writer, [] if times is None else times)
    finally:
        writer.close()


def attempt(answers: dict[str, str], chance: Random) -> dict[str, str]:
    def slipped(text: str) -> str:
        return re.sub(r"\d+(?=\D*$)", lambda number: str(int(number[0]) + chance.randint(1, 9)), text)

    return {part: slipped(text) if chance.random() < 1 / 3 else text for part, text in answers.items()}


async def checks(port: int, questions: list[Question], way: str, connections: int, count: int = CHECKS) -> list[float]:
    """Whole questions, sent with no pause."""
    chance, times = Random(1), list[float]()
    work = iter([(code, attempt(answers, chance)) for code, answers in chance.choices(questions, k=count)])

    async def run() -> None:
        async with connected(port, times) as client:
            for code, answers in work:
                await getattr(client, way)(code, answers)

    await asyncio.gather(*(run() for _ in range(connections)))
    return times


async def student(port: int, number: int, times: list[float]) -> None:
    """Draws any problem, derivations too, has each answer read and checked, and takes a hint and the solution."""
    chance = Random(number)

    async def pause() -> None:
        await asyncio.sleep(chance.uniform(0, 2 * MEAN_PAUSE))

    async with connected(port, times) as client:
        for _ in range(VISITS):
            await pause()
            code, right = await client.question()
            await client.send(f"/q/{code}")
            answers: dict[str, str] = {}
            for part, text in attempt(right, chance).items():
                answers[part] = text
                await pause()
                await client.check(code, {part: text}, "read")
                await pause()
                await client.submit(code, answers)
            for action in (f"hint-{next(iter(right))}", "solution"):
                await pause()
                await client.submit(code, answers, action)


async def pester(port: int, questions: list[Question], texts: Iterator[str]) -> None:
    async with connected(port) as client:
        for (code, answers), text in zip(cycle(questions), texts):
            await client.check(code, dict.fromkeys(answers, text))


def spread(times: list[float]) -> str:
    middle, high = (1000 * sorted(times)[int(share * len(times))] for share in (0.5, 0.95))
    return f"median {middle:.0f} ms, 95% under {high:.0f} ms, slowest {1000 * max(times):.0f} ms, no error"


async def measure(port: int) -> None:
    async with connected(port) as client:
        problems = [one["id"] for one in json.loads((await client.send("/api/problems"))[1])["problems"]]
        questions = [await client.question(problem) for problem, _ in zip(cycle(problems), range(STUDENTS))]
    derivations = [(code, answers) for code, answers in questions if "\n" in "".join(answers.values())]
    questions = [question for question in questions if question not in derivations]
    for what, chosen, way, count in (
        ("questions of short answers checked a second, through the API", questions, "check", CHECKS),
        ("questions of short answers checked a second, through the page", questions, "submit", CHECKS),
        ("derivations checked a second", derivations, "check", CHECKS // 20),
    ):
        start = time.perf_counter()
        await checks(port, chosen, way, CONNECTIONS, count)
        print(f"{what}: {count / (time.perf_counter() - start):,.0f}")

    start, times = time.perf_counter(), list[float]()
    await asyncio.gather(*(student(port, number, times) for number in range(STUDENTS)))
    print(f"{STUDENTS} students, {len(times):,} requests in {time.perf_counter() - start:.0f} s: {spread(times)}")
    print(f"{STUDENTS} connections that never pause: {spread(await checks(port, questions, 'check', STUDENTS))}")

    texts = cycle(text for text in ANSWERS.values() if len(text) <= 2000)
    pests = [asyncio.create_task(pester(port, questions[first::8], texts)) for first in range(8)]
    print(f"checks beside 8 streams of hostile answers: {spread(await checks(port, questions, 'check', 1, 500))}")
    for pest in pests:
        pest.cancel()


def main() -> None:
    start = time.perf_counter()
    with subprocess.Popen([BETABANK, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            port = next(int(found[1]) for line in server.stdout or () if (found := re.search(r":(\d+)/", line)))
            print(f"seconds until the site is ready: {time.perf_counter() - start:.1f}")
            next(line for line in server.stdout or () if "tried" in line)
            print(f"seconds until it has tried every problem: {time.perf_counter() - start:.1f}")
            asyncio.run(asyncio.wait_for(measure(port), 500))
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
