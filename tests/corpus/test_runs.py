"""The command as real processes, which are killed, interrupted and cut off."""

import json
import os
import pty
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from subprocess import DEVNULL, PIPE

import pytest

from verbwise.corpus.parts import PART
from verbwise.formats.jsonl import read_results

psutil = pytest.importorskip("psutil")

PATIENCE = 240  # seconds
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
SENTENCES = [f"Ann gave Bob {number} keys." for number in range(8 * PART // 8000)]
# Space fills shards as words do, and takes no time.
TEXT = "".join(f"{one:7998}\n\n" for one in SENTENCES).encode()


@pytest.fixture
def start(tmp_path):
    """Starts a module of Python in a process group of its own, which ends with the test."""

    def end(process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def started(*arguments, **streams):
        streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
        command = [sys.executable, "-m", *arguments]
        process = subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **streams)
        stack.callback(end, process)
        return process

    with ExitStack() as stack:
        yield started


@pytest.fixture
def analyze(start, tmp_path):
    (tmp_path / "a.txt").write_bytes(TEXT)
    return lambda *arguments, **streams: start("verbwise", "analyze", *arguments, **streams)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def feed(process, content):
    process.stdin.write(content)
    process.stdin.flush()


def parts(folder):
    return sorted(folder.glob("part-*"))


def are_gone(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    return not any(map(is_alive, processes))


def test_the_bytes_do_not_depend_on_the_number_of_workers(analyze):
    one, three = (analyze("a.txt", "-f", "jsonl", "-j", jobs).communicate() for jobs in "13")
    assert one == three
    assert [json.loads(line)["text"] for line in one[0].splitlines()] == SENTENCES


def test_a_killed_run_leaves_no_orphan_and_resumes(analyze, tmp_path):
    run = analyze("-", "--out", "out", "--jobs", "2")
    feed(run, TEXT[: len(TEXT) // 2])
    wait_until(lambda: parts(tmp_path / "out"))
    workers = psutil.Process(run.pid).children()
    run.kill()
    assert workers
    wait_until(lambda: are_gone(workers))
    done = len(parts(tmp_path / "out"))
    _, message = analyze("-", "--out", "out", "--jobs", "1").communicate(TEXT)
    assert f"{done} of them from an earlier run" in message.decode()
    assert [one.text for one in read_results(tmp_path / "out")] == SENTENCES


@pytest.mark.parametrize("ending", ["Ctrl-C", "closed pipe"])
def test_it_ends_quietly_with_no_orphan(analyze, ending):
    run = analyze("a.txt", "--format", "jsonl", "--jobs", "2")
    assert run.stdout.readline()  # it now waits, with more output than a pipe holds
    workers = psutil.Process(run.pid).children()
    if ending == "Ctrl-C":
        os.killpg(run.pid, signal.SIGINT)
    else:
        run.stdout.close()
    assert run.wait(PATIENCE) == (130 if ending == "Ctrl-C" else 1)
    assert run.stderr.read() == b""
    assert workers
    wait_until(lambda: are_gone(workers))


def test_progress_shows_on_a_terminal_and_results_are_not_read_as_input(analyze, tmp_path):
    (tmp_path / "d").mkdir()
    (tmp_path / "d/b.txt").write_text("Tom left.")
    screen, terminal = pty.openpty()
    with (tmp_path / "d/results.txt").open("wb") as results:
        run = analyze("-", "d", "--jobs", "1", stdout=results, stderr=terminal)
    os.close(terminal)
    feed(run, TEXT[:PART])
    time.sleep(0.6)
    run.communicate(TEXT[PART : 2 * PART])
    assert b" kB" in os.read(screen, 10_000)
    os.close(screen)
    output = (tmp_path / "d/results.txt").read_text()
    assert "d/b.txt:1" in output and "results.txt" not in output


def test_dask_finishes_though_a_worker_is_killed(analyze, start, tmp_path):
    distributed = pytest.importorskip("distributed")
    quiet = {"stdout": DEVNULL, "stderr": DEVNULL}
    found = ["--scheduler-file", str(tmp_path / "scheduler.json"), *LOOPBACK]
    scheduler = start("distributed.cli.dask_scheduler", "--port", "0", *found, **quiet)
    worker = ["distributed.cli.dask_worker", "--nthreads", "1", "--no-nanny", *found]
    victim, _ = start(*worker, **quiet), start(*worker, **quiet)
    with distributed.Client(scheduler_file=found[1], timeout=PATIENCE) as client:
        client.wait_for_workers(2, PATIENCE)
        address = client.scheduler.address
        pids = client.run(os.getpid)
        [doomed] = [name for name, pid in pids.items() if pid == victim.pid]
        run = analyze("-", "--out", f"file://{tmp_path}/out", "--scheduler", address)
        feed(run, TEXT[: 3 * PART])
        wait_until(lambda: len(parts(tmp_path / "out")) >= 2)
        victim.send_signal(signal.SIGSTOP)  # so that it dies with work in hand
        with ThreadPoolExecutor() as pool:  # the command may wait for a result before it reads on
            finished = pool.submit(run.communicate, TEXT[3 * PART :], PATIENCE)
            wait_until(lambda: client.processing()[doomed] or client.has_what()[doomed])
            victim.kill()
            finished.result()
    assert run.returncode == 0
    assert [one.text for one in read_results(tmp_path / "out")] == SENTENCES
    _, message = analyze("-", "--out", "out", "--jobs", "1").communicate(TEXT)
    count = len(parts(tmp_path / "out"))
    assert f"{count} jsonl files, {count} of them from an earlier run" in message.decode()

    run = analyze("a.txt", "--format", "jsonl", "--scheduler", address)
    assert json.loads(run.stdout.readline())["text"] == SENTENCES[0]
    scheduler.kill()
    _, message = run.communicate(timeout=PATIENCE)
    assert run.returncode == 1
    assert message.decode() == f"verbwise: {address}: the scheduler has gone or dropped the job\n"
