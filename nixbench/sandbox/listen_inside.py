"""A program that opens a port in a sandbox's network namespace, and hands the socket out.

Its arguments are a PID in the sandbox, the port, and a Unix socket's descriptor. It is a program
because only a process without threads may enter a user namespace.
"""

import ctypes
import fcntl
import os
import socket
import sys

_NS_GET_USERNS = 0xB701


def main(pid: int, port: int, channel: int) -> None:
    network = os.open(f"/proc/{pid}/ns/net", os.O_RDONLY)
    owner = fcntl.ioctl(network, _NS_GET_USERNS)
    already_in_it = os.path.samestat(os.fstat(owner), os.stat("/proc/self/ns/user"))
    libc = ctypes.CDLL(None, use_errno=True)
    for namespace in (network,) if already_in_it else (owner, network):
        if libc.setns(namespace, 0) != 0:
            sys.exit(f"setns: {os.strerror(ctypes.get_errno())}")
    listener = socket.create_server(("127.0.0.1", port))
    socket.send_fds(socket.socket(fileno=channel), [b"."], [listener.fileno()])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
