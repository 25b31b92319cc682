"""A worker process. It reads its settings and then one job after another, and ends when the server does."""

import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from struct import Struct

from ..exercise.errors import InputError
from ..exercise.practice_codes import ChangedProblem
from ..grader.checking import UnknownPart
from ..typeset import TypesetError
from .replies import Fault, Refusal, refusing

LENGTH = Struct("!I")


def outcome_of(job: Callable[..., object], *arguments: object) -> object:
    """What the job returns, or the Refusal or Fault that the server is to raise."""
    try:
        with refusing(410, ChangedProblem), refusing(400, UnknownPart):
            return job(*arguments)
    except Refusal as refusal:
        return refusal
    except (InputError, TypesetError) as error:
        return Fault(str(error))
    except Exception:
        return Fault(traceback.format_exc())  # a traceback does not survive the crossing


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which lets its replies finish
    jobs, outcomes, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        settings = pickle.load(jobs)
        while True:
            job, arguments = pickle.load(jobs)
            outcome = pickle.dumps(outcome_of(job, settings, *arguments))
            outcomes.write(LENGTH.pack(len(outcome)) + outcome)
            outcomes.flush()


if __name__ == "__main__":
    main()
