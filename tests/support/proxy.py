"""The network between one device and a server, on loopback, with the faults that real ones have."""

import re
import socket
import threading
from contextlib import suppress

PATIENCE = 60
_REQUEST_LINE = re.compile(rb"([A-Z]+ \S+) HTTP/1\.1\r\n")


class Trap:
    """Catches the first request whose method and path match a pattern, or else its reply."""

    def __init__(self, pattern, catches):
        self.pattern, self.catches = re.compile(pattern), catches
        self._sprung, self._opened = threading.Event(), threading.Event()
        self._lost = False

    def wait(self):
        assert self._sprung.wait(PATIENCE), f"nothing asked for {self.pattern.pattern}"
        return self

    def release(self):
        self._opened.set()

    def lose(self):
        """Breaks the connection, and what was caught never arrives."""
        self._lost = True
        self._opened.set()

    def hold(self):
        self._sprung.set()
        if not self._opened.wait(PATIENCE) or self._lost:
            raise ConnectionAbortedError


class Proxy:
    """Use it in a `with`, and open pages at its `url`. Setting `server` sends new connections elsewhere."""

    def __init__(self, server):
        self.server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._links = []
        self.reset()

    def reset(self):
        """Breaks every connection, and is as new at the same address."""
        self._break_all()
        self.refuses_websockets = False
        #: The head of every request, as text.
        self.requests = []
        self._links, self._traps = [], []
        self._dropping = self._silent = False
        self._own_reply = None

    def drop(self):
        """Breaks every connection, and each new one until `mend`."""
        self._dropping = True
        self._break_all()

    def go_silent(self):
        """Swallows everything until `mend`, with neither end told."""
        self._silent = True
        for link in self._links:
            link.deaf = True

    def silence_websockets(self):
        """Those that are open now never pass another byte, as when a router forgets them."""
        for link in self._links:
            link.deaf |= link.is_websocket

    def answer_itself(self, status, body="<h1>Sorry</h1>"):
        """Gives its own page for every request until `mend`."""
        head = f"HTTP/1.1 {status} No\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n"
        self._own_reply = (head + body).encode()
        self._break_all()

    def mend(self):
        self._dropping = self._silent = False
        self._own_reply = None
        for link in self._links:
            if link.deaf:
                link.close()

    def hold_request(self, pattern):
        self._traps.append(trap := Trap(pattern, "request"))
        return trap

    def hold_reply(self, pattern):
        self._traps.append(trap := Trap(pattern, "reply"))
        return trap

    def asked(self, pattern):
        return sum(bool(re.search(pattern, head.split(" HTTP/")[0])) for head in self.requests)

    def _break_all(self):
        for link in self._links:
            link.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                link = _Link(self._listener.accept()[0])
                self._links.append(link)
                link.deaf |= self._silent
                _spawn(self._carry_requests, link)

    def _carry_requests(self, link):
        with suppress(OSError):
            while (data := link.device.recv(65536)) and not self._dropping:
                if link.deaf:
                    continue
                if refusal := self._inspect(link, data):
                    link.device.sendall(refusal)
                    break
                if not link.server:
                    link.server = socket.create_connection(("127.0.0.1", self.server.port))
                    _spawn(self._carry_replies, link)
                link.server.sendall(data)
        link.hang_up()

    def _inspect(self, link, data):
        """Springs any trap that is set for this request, and gives the proxy's own reply if it has one."""
        if not (line := _REQUEST_LINE.match(data)):
            return None
        head = data.split(b"\r\n\r\n")[0].decode()
        self.requests.append(head)
        link.is_websocket = "upgrade: websocket" in head.lower()
        if link.is_websocket and self.refuses_websockets:
            return b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n"
        if trap := next((trap for trap in self._traps if trap.pattern.search(line[1].decode())), None):
            self._traps.remove(trap)
            if trap.catches == "request":
                trap.hold()
            else:
                link.reply_trap = trap
        return self._own_reply

    def _carry_replies(self, link):
        with suppress(OSError):
            while data := link.server.recv(65536):
                if trap := link.reply_trap:
                    link.reply_trap = None
                    trap.hold()
                if not link.deaf:
                    link.device.sendall(data)
        link.hang_up()

    def __enter__(self):
        _spawn(self._accept)
        return self

    def __exit__(self, *_):
        _shut(self._listener)
        self._break_all()


class _Link:
    """One connection from the device, with its partner to the server."""

    def __init__(self, device):
        self.device, self.server = device, None
        self.deaf = self.is_websocket = False
        self.reply_trap = None

    def hang_up(self):
        if not self.deaf:
            self.close()

    def close(self):
        _shut(self.device)
        if self.server:
            _shut(self.server)


def _shut(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)  # Closing alone would not wake a thread that is reading.
    connection.close()


def _spawn(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
