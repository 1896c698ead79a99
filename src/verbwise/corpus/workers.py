"""Work on shards: in this process, a pool of processes, or Dask."""

import logging
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from verbwise.errors import VerbwiseError, needs_extra

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

    from distributed import Client
    from distributed import Future as DaskFuture

Task = TypeVar("Task")
Result = TypeVar("Result")

# Starting a worker takes as long as two shards of the usual size.
FEW_SHARDS = 4
SCHEDULER_TIMEOUT = 10  # seconds

_SHARDS_A_WORKER = 4
# A worker that quit halfway through sending a result would leave the pool waiting for the rest.
_MAY_QUIT = threading.Semaphore(0)


def map_shards(
    work: Callable[[Task], Result],
    shards: Iterable[Task],
    jobs: int | None = None,
    scheduler: str | None = None,
    few: int = FEW_SHARDS,
) -> Generator[Result, None, None]:
    """`work` of each shard, in order, reading only a few shards ahead.

    It uses `jobs` processes, by default one a core, or else Dask's workers at `scheduler`.
    No process is started for `few` shards or fewer. `work` and its results must pickle.
    Closing the iterator stops the workers at once.
    """
    if scheduler:
        with _dask(scheduler) as client:
            yield from _in_order(
                # Given a shard as an argument, Dask would search all of it for tasks.
                lambda one: client.submit(partial(work, one), pure=False),
                shards,
                lambda: sum(client.nthreads().values()),
            )
        return
    count = jobs or cores()
    shards = iter(shards)
    first = list(islice(shards, few + 1)) if count > 1 else []
    if len(first) <= few:
        yield from map(work, chain(first, shards))
        return
    with _pool(count) as executor:
        yield from _in_order(partial(_submit, executor, work), chain(first, shards), lambda: count)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_order(
    submit: Callable[[Task], "Future[Result] | DaskFuture[Result]"],
    shards: Iterable[Task],
    workers: Callable[[], int],
) -> Iterator[Result]:
    pending: deque[Future[Result] | DaskFuture[Result]] = deque()
    room = 0
    for number, shard in enumerate(shards):
        if number % 64 == 0:  # a cluster grows and shrinks
            room = _SHARDS_A_WORKER * max(1, workers())
        pending.append(submit(shard))
        while len(pending) > room or (pending and pending[0].done()):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def _pool(count: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # A session of ONNX Runtime does not survive a fork.
    context = multiprocessing.get_context("spawn")
    watched, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, _start_worker, (watched,))
    try:
        yield pool
    except BrokenExecutor as error:
        raise VerbwiseError("a worker was killed. If memory ran out, lower --jobs") from error
    finally:
        lifeline.close()
        pool.shutdown(cancel_futures=True)
        watched.close()


def _submit(pool: Executor, work: Callable[[Task], Result], shard: Task) -> Future[Result]:
    """Ctrl-C is held back meanwhile, so that a worker that this starts is deaf to it from birth."""
    hold = getattr(signal, "pthread_sigmask", None)
    before = hold(signal.SIG_BLOCK, [signal.SIGINT]) if hold else ()
    try:
        return pool.submit(_quittable, work, shard)
    finally:
        if hold:
            hold(signal.SIG_SETMASK, before)


def _start_worker(watched: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_quit_when_closed, args=(watched,), daemon=True).start()


def _quit_when_closed(watched: "Connection") -> None:
    """The pipe closes when the job is stopped, and when its process dies, even by SIGKILL."""
    from multiprocessing import connection, parent_process

    connection.wait([watched])
    parent = parent_process()
    while parent and parent.is_alive() and not _MAY_QUIT.acquire(timeout=0.05):
        pass
    os._exit(1)


def _quittable(work: Callable[[Task], Result], shard: Task) -> Result:
    _MAY_QUIT.release()
    try:
        return work(shard)
    finally:
        _MAY_QUIT.acquire()


@contextmanager
def _dask(address: str) -> Iterator["Client"]:
    """Not its `get_executor()`, whose futures never end if the scheduler dies during a fetch."""
    with needs_extra("dask"):
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError

    for name in ("distributed", "distributed.client"):  # they log tracebacks, each at its own level
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=SCHEDULER_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise VerbwiseError(f"{address}: no Dask scheduler answers there: {error}") from error
    with client:
        if not client.nthreads():
            logging.getLogger(__name__).warning("%s has no workers yet: waiting", address)
        try:
            yield client
        except KilledWorker as error:
            raise VerbwiseError(f"{address}: one shard killed several workers in turn") from error
        except (CancelledError, ClosedClientError, OSError) as error:
            on_a_worker = isinstance(error, OSError) and not isinstance(error, CommClosedError)
            if on_a_worker and client.status == "running":
                raise
            raise VerbwiseError(f"{address}: the scheduler has gone or dropped the job") from error
