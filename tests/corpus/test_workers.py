import itertools
import multiprocessing
import os
import time
from contextlib import closing

import pytest

from verbwise import VerbwiseError
from verbwise.corpus import map_shards


def test_small_input_starts_no_worker():
    assert list(map_shards(lambda _: os.getpid(), range(4), jobs=8)) == [os.getpid()] * 4


def test_results_come_in_order_and_input_is_read_only_a_little_ahead():
    shards = itertools.count()
    with closing(map_shards(str, shards, jobs=2)) as results:
        assert list(itertools.islice(results, 50)) == list(map(str, range(50)))
        assert multiprocessing.active_children()
    assert next(shards) < 65


def test_closing_does_not_wait_for_work_under_way():
    with closing(map_shards(time.sleep, [0, *[600] * 5], jobs=2)) as results:
        next(results)
        start = time.monotonic()
    assert time.monotonic() - start < 100
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_gets_a_message():
    with pytest.raises(VerbwiseError, match="a worker was killed"):
        list(map_shards(os._exit, [1] * 6, jobs=2))
