"""The lock around rendering, since PDFium and ReportLab's fonts serve one thread at a time."""

from threading import Lock

_IN_USE = Lock()
_NEXT = Lock()  # Held while waiting, so that one who yields can't jump back in first.


class Unavailable(Exception):
    """What was asked for belongs to an earlier save or can't be made. Its text says why."""


class RenderLock:
    """One session's handle on the process-wide lock. Once closed, it raises Unavailable."""

    def __init__(self) -> None:
        self._closed = False

    def __enter__(self) -> None:
        self._acquire()
        if self._closed:
            _IN_USE.release()
            raise Unavailable("the preview has ended")

    def __exit__(self, *problem: object) -> None:
        _IN_USE.release()

    def give_way(self, work: int = 0) -> None:
        """Between the pages of a long job, release the lock to any thread that waits."""
        _IN_USE.release()
        self._acquire()
        if self._closed:
            raise Unavailable("the preview has ended")

    def close(self) -> None:
        """Wait for the current holder, so that Python never exits with a thread inside PDFium."""
        with self:
            self._closed = True

    def _acquire(self) -> None:
        with _NEXT:
            _IN_USE.acquire()
