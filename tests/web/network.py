"""A bad Wi-Fi between a browser and the class, both on loopback."""
import socket
import socketserver
import threading
from urllib.parse import urlsplit

from phones import LOOPBACK

LOGIN_PAGE = (b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n"
              b"<title>Wi-Fi</title><div id=page>Sign in</div>")


def read_request(stream) -> bytes:
    head, length = b"", 0
    while (line := stream.readline()).strip():
        head += line
        if line.lower().startswith(b"content-length:"):
            length = int(line.split(b":")[1])
    return head and head + line + stream.read(length)


class Relay(socketserver.StreamRequestHandler):
    server: "Network"

    def handle(self) -> None:
        network, request = self.server, read_request(self.rfile)
        if not request:
            return
        is_move = request.startswith(b"POST /play")
        network.requests.append(request.split()[1].decode())
        if network.wants_login:
            self.wfile.write(LOGIN_PAGE)
            return
        with socket.create_connection((LOOPBACK, network.class_port)) as upstream:
            upstream.sendall(request)
            with upstream.makefile("rb") as stream:
                reply = stream.read()
        network.flowing.wait()
        if is_move and network.replies_to_lose > 0:
            network.replies_to_lose -= 1
        else:
            self.wfile.write(reply)


class Network(socketserver.ThreadingTCPServer):
    """Replies wait while `flowing` is clear."""
    daemon_threads = True

    def __init__(self, class_url: str) -> None:
        super().__init__((LOOPBACK, 0), Relay)
        parts = urlsplit(class_url)
        self.class_port = parts.port
        self.url = f"http://{LOOPBACK}:{self.server_address[1]}{parts.path}"
        self.requests: list[str] = []
        self.replies_to_lose, self.wants_login = 0, False
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self) -> None:
        self.flowing.set()
        self.shutdown()
        super().server_close()
