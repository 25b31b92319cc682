"""One student's trouble stays their own."""

import asyncio
from pathlib import Path

import pytest

from betabank.web import pool
from betabank.web.replies import Fault, Refusal
from betabank.web.settings import Settings
from support import jobs


def test_slow_failing_and_fatal_jobs_leave_the_rest_served(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(Path(jobs.__file__).parents[1]))
    gate = tmp_path / "gate"

    async def scene(workers):
        slow = [asyncio.create_task(workers.run(jobs.wait_for, gate, is_slow=True)) for _ in range(3)]
        await asyncio.sleep(0)
        assert await workers.run(jobs.double, 21) == 42
        assert not any(task.done() for task in slow)
        gate.touch()
        await asyncio.gather(*slow)

        with pytest.raises(Fault, match="TypeError"):
            await workers.run(jobs.double, None)
        with pytest.raises(Refusal, match="interrupted"):
            await workers.run(jobs.end_the_process)
        with monkeypatch.context() as patch:
            patch.setattr(pool, "SECONDS_TO_WORK", 0.05)
            with pytest.raises(Refusal, match="took too long"):
                await workers.run(jobs.wait_for, tmp_path / "never")
        # Both of the first workers have gone by now.
        assert await workers.run(jobs.double, 2) == 4

    async def run():
        workers = pool.Pool(Settings(workers=2), jobs.nothing)
        await workers.start()
        try:
            await asyncio.wait_for(scene(workers), 120)
        finally:
            await workers.stop()

    asyncio.run(run())
