"""Map on all cores with threads, for work that releases Python's lock, as decoding does."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cardgen.parallel.worker_pool import spare_cores

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def thread_map(work: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[_Result]:
    """Yield the results in order. Only a few are made ahead, so that they needn't fit in memory."""
    threads = min(spare_cores() + 1, len(items))
    if threads < 2:
        yield from map(work, items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    ahead: deque[Future[_Result]] = deque()
    try:
        for item in items:
            ahead.append(pool.submit(work, item))
            if len(ahead) > 2 * threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
