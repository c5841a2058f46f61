"""`adivina-cli serve` on loopback, and a phone for it, as fixtures."""
import signal
import socket

import pytest

from phones import LOOPBACK, Browser, Client
from support.waiting import TIMEOUT_SECONDS


class Server:
    def __init__(self, cli, *arguments):
        self.process = cli.start("serve", "--address", LOOPBACK, "--port", 0, *arguments)
        self.url = self.process.stdout.readline().strip()
        self.port = Client(self.url).port

    def pupil(self, name, game=None):
        client = Client(self.url)
        assert client.join(name).status == 200
        if game:
            client.open(f"/play/{game}")
        return client

    def connect(self):
        return socket.create_connection((LOOPBACK, self.port), TIMEOUT_SECONDS)

    def stop(self, how=signal.SIGTERM, status=0):
        if self.process.returncode is None:
            self.process.send_signal(how)
            assert self.process.wait(TIMEOUT_SECONDS) == status

    def close(self):
        self.stop(signal.SIGINT)

    def crash(self):
        self.stop(signal.SIGKILL, -signal.SIGKILL)


@pytest.fixture
def serve(cli):
    servers = []

    def start(*arguments):
        servers.append(Server(cli, *arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def phone(request, tmp_path):
    """Its parameter, if any, says whether it runs scripts."""
    browser = Browser(tmp_path / "profile", script=getattr(request, "param", True))
    yield browser
    browser.quit()
