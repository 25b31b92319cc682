"""Each runs in a process of its own: a test runner's threads would rule out forking."""

import subprocess
import sys

SLOW = """
import os, time
from betabank.typeset import workers
workers.cores = lambda: 3

def slow(job):
    start = time.process_time()
    while time.process_time() - start < 0.004:
        pass
    if job == FAULTY:
        raise ValueError(f"job {job}")
    return job * job, os.getpid()
"""


def run(faulty, script):
    program = f"FAULTY = {faulty}\n{SLOW}\n{script}"
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)


def test_results_come_back_in_order_from_every_core():
    done = run(None, "r = workers.across_cores(slow, range(50)); print([s for s, _ in r], len({p for _, p in r}))")
    assert done.stdout.strip() == f"{[job * job for job in range(50)]} {3 if sys.platform == 'linux' else 1}"


def test_an_error_in_any_share_is_raised_once():
    for faulty in (47, 48, 49):
        done = run(faulty, "workers.across_cores(slow, range(50))")
        assert done.stderr.count(f"ValueError: job {faulty}") == 1


def test_little_work_stays_in_this_process():
    done = run(None, "print(workers.across_cores(lambda _: os.getpid(), range(9)) == [os.getpid()] * 9)")
    assert done.stdout.strip() == "True"


def test_a_few_long_jobs_each_get_a_process_and_keep_their_order():
    done = run(None, "r = workers.side_by_side(slow, range(5)); print([s for s, _ in r], len({p for _, p in r}))")
    assert done.stdout.strip() == f"[0, 1, 4, 9, 16] {5 if sys.platform == 'linux' else 1}"
