"""The one way out of a sandbox without a network: an HTTP proxy that admits listed endpoints.

It listens inside the sandbox's namespace and connects from ours, so nothing of it runs inside.
"""

import base64
import os
import select
import socket
import threading
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import SplitResult, unquote, urlsplit

from nixbench.sandbox.namespace import SandboxError
from nixbench.sandbox.process import Command, capture
from nixbench.sandbox.tree import python_script
from nixbench.support.text import printable, shorten

PROXY_PORT = 3128

_MAX_CONNECTIONS = 64
_MAX_HEAD_BYTES = 1 << 16
_MAX_RECORDED = 100
_CONNECT_SECONDS = 30


def endpoint(address: str) -> str:
    """`host:port`, from that, a host or a URL. Raises ValueError."""
    parts = urlsplit(address if "://" in address else f"https://{address}")
    host = (parts.hostname or "").removesuffix(".")
    if parts.scheme not in ("http", "https") or not host or set(host) & set("* \t"):
        raise ValueError(address)
    port = parts.port or (80 if parts.scheme == "http" else 443)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


class Proxy:
    """Serves one sandbox, from `open_in` until `close`."""

    def __init__(self, admitted: Collection[str]) -> None:
        self._admitted = frozenset(admitted)
        self._refused: dict[str, None] = {}
        self._sockets: set[socket.socket] = set()
        self._slots = threading.Semaphore(_MAX_CONNECTIONS)
        self._lock = threading.Lock()
        self._closed = False

    @property
    def refused(self) -> tuple[str, ...]:
        with self._lock:
            return tuple(self._refused)

    def open_in(self, pid: int) -> None:
        listener = _listen_inside(pid)
        self._track(listener)
        threading.Thread(target=self._accept, args=(listener,), daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for connection in self._sockets:
                # This wakes the thread that uses it, which then closes it.
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def _track(self, connection: socket.socket) -> None:
        with self._lock:
            self._sockets = {s for s in self._sockets if s.fileno() >= 0} | {connection}
            if self._closed:
                raise ConnectionAbortedError

    def _accept(self, listener: socket.socket) -> None:
        with listener, suppress(OSError):
            while self._slots.acquire():
                client = listener.accept()[0]
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        with client, suppress(OSError):
            try:
                self._track(client)
                self._answer(client)
            except ValueError:
                _reply(client, "400 Bad Request", "This is an HTTP proxy.")
            finally:
                self._slots.release()

    def _answer(self, client: socket.socket) -> None:
        lines, body = _read_head(client)
        method, target, version = lines[0].split()
        tunnel = method == "CONNECT"
        if not tunnel and not target.startswith("http://"):
            raise ValueError(target)
        destination = endpoint(target)
        if destination not in self._admitted:
            with self._lock:
                if len(self._refused) < _MAX_RECORDED:
                    self._refused[shorten(printable(destination), 300)] = None
            _reply(client, "403 Forbidden", "The network policy does not admit this destination.")
            return
        upstream = _upstream_proxy("https" if tunnel else "http", destination)
        address = upstream or urlsplit(f"//{destination}")
        try:
            server = socket.create_connection(
                (address.hostname, address.port or 80), _CONNECT_SECONDS
            )
        except OSError as error:
            _reply(client, "502 Bad Gateway", f"{destination} cannot be reached: {error}")
            return
        with server:
            self._track(server)
            server.settimeout(None)
            if tunnel and not upstream:
                client.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
            else:
                path = urlsplit(target)._replace(scheme="", netloc="").geturl() or "/"
                onward = destination if tunnel else target if upstream else path
                headers = _onward_headers(lines[1:], destination, tunnel, upstream)
                head = "\r\n".join([f"{method} {onward} {version}", *headers, "", ""])
                server.sendall(head.encode("latin-1"))
                if upstream and not tunnel:
                    # Only the one request that was judged may reach a proxy that admits more.
                    _send_body(client, server, lines[1:], body)
                    _relay({server: client})
                    return
            server.sendall(body)
            _relay({client: server, server: client})


def _listen_inside(pid: int) -> socket.socket:
    ours, theirs = socket.socketpair()
    with ours, theirs:
        numbers = map(str, (pid, PROXY_PORT, theirs.fileno()))
        argv = [*python_script("listen_inside.py"), *numbers]
        done = capture(Command(argv, os.environ, 120, pass_fds=(theirs.fileno(),)))
        if done.returncode != 0:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise SandboxError(
                f"The sandbox's proxy cannot be opened ({cause}). Choose another --network."
            )
        return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])


def _upstream_proxy(scheme: str, destination: str) -> SplitResult | None:
    """The proxy through which the user reaches `destination`, if they need one."""
    import urllib.request

    address = urllib.request.getproxies().get(scheme)
    local = destination.startswith(("127.", "localhost:", "[::1]"))
    if not address or local or urllib.request.proxy_bypass(destination):
        return None
    return urlsplit(address if "://" in address else f"http://{address}")


def _onward_headers(
    headers: list[str], destination: str, tunnel: bool, upstream: SplitResult | None
) -> list[str]:
    kept = [h for h in headers if not h.lower().startswith(("proxy-", "connection:", "host:"))]
    kept.append(f"Host: {destination}")
    if not tunnel:
        # The next request may be for another host, and must be judged on a new connection.
        kept.append("Connection: close")
    if upstream and upstream.username:
        login = f"{unquote(upstream.username)}:{unquote(upstream.password or '')}"
        kept.append(f"Proxy-Authorization: Basic {base64.b64encode(login.encode()).decode()}")
    return kept


def _read_head(client: socket.socket) -> tuple[list[str], bytes]:
    data = b""
    while b"\r\n\r\n" not in data:
        if len(data) > _MAX_HEAD_BYTES or not (chunk := client.recv(1 << 14)):
            raise ValueError("no request")
        data += chunk
    head, _, body = data.partition(b"\r\n\r\n")
    return [line.decode("latin-1") for line in head.splitlines() or [b""]], body


def _send_body(
    client: socket.socket, server: socket.socket, headers: list[str], data: bytes
) -> None:
    lengths = [h.partition(":")[2] for h in headers if h.lower().startswith("content-length:")]
    left = min(map(int, lengths), default=0)
    while left > 0 and (data := data or client.recv(1 << 16)):
        server.sendall(data[:left])
        left, data = left - len(data), b""


def _relay(routes: dict[socket.socket, socket.socket]) -> None:
    poller = select.poll()
    sources = {source.fileno(): source for source in routes}
    for descriptor in sources:
        poller.register(descriptor, select.POLLIN)
    while sources:
        for descriptor, _ in poller.poll():
            source = sources[descriptor]
            if data := source.recv(1 << 16):
                routes[source].sendall(data)
            else:
                poller.unregister(descriptor)
                del sources[descriptor]
                routes[source].shutdown(socket.SHUT_WR)


def _reply(client: socket.socket, status: str, message: str) -> None:
    body = f"{message}\n".encode(errors="replace")
    head = f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n"
    client.sendall(head.encode() + body)
