"""The child process that does heavy jobs. Jobs come on standard input, and answers go to standard output."""

import os
import pickle
import pkgutil
import signal
import struct
import sys
import threading
import traceback
from queue import SimpleQueue

from tiptoe.games.errors import BadInput

LENGTH = struct.Struct("!Q")
_NICENESS = 5


def framed(value: object) -> bytes:
    content = pickle.dumps(value)
    return LENGTH.pack(len(content)) + content


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this process.
    _give_way()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a job prints must not be taken for an answer.
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_take_jobs, args=[jobs], daemon=True).start()
    while True:
        answers.write(_answer(jobs.get()))
        answers.flush()


def _take_jobs(jobs: SimpleQueue[bytes]) -> None:
    """Keeps reading during a job, because the pipe's end is the sign that the server was killed."""
    while len(header := sys.stdin.buffer.read(LENGTH.size)) == LENGTH.size:
        jobs.put(sys.stdin.buffer.read(*LENGTH.unpack(header)))
    os._exit(0)


def _answer(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return framed((True, pkgutil.resolve_name(function)(*arguments)))
    except BadInput as error:
        # As the plain class, so that the server need not import a subclass's module.
        return framed((False, BadInput(str(error), path=error.path, code=error.code)))
    except Exception:
        return framed((False, traceback.format_exc()))


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(_NICENESS)


if __name__ == "__main__":
    main()
