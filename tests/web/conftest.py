"""`adivina-cli serve` on loopback, as a fixture."""
import socket

import pytest

from phones import LOOPBACK, Client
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

    def stop(self):
        self.process.terminate()
        assert self.process.wait(TIMEOUT_SECONDS) == 0


@pytest.fixture
def serve(cli):
    servers = []

    def start(*arguments):
        servers.append(Server(cli, *arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
