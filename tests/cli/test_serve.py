import re
import signal
import socket
import subprocess
import sys

import pytest

from verbwise import VerbwiseError
from verbwise.cli.serve import serve

pytest.importorskip("fastapi")
httpx = pytest.importorskip("httpx")


def test_it_serves_on_loopback_until_it_is_interrupted():
    command = [sys.executable, "-m", "verbwise", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            body = {"text": "Tom laughed."}
            answer = httpx.post(f"{address}/api/analyze", json=body, trust_env=False, timeout=30)
            server.send_signal(signal.SIGINT)
            assert server.communicate(timeout=30) == ("", "")
        finally:
            server.kill()
    assert server.returncode == 0
    assert answer.json()["events"][0]["lemma"] == "laugh"


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(VerbwiseError, match=f"port {port}: .* another --host or --port"):
            serve(port=port)
