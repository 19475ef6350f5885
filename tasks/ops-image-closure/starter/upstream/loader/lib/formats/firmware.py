"""Firmware: commands that fill a scanner's memory. Each starts with a letter and a count."""
from struct import unpack_from


def read(data, job, beside):
    memory, start, at = bytearray(), 0, 0
    while at < len(data):
        command, count = unpack_from("<cH", data, at)
        at += 3
        if command == b"w":
            memory += data[at : at + count]
            at += count
        elif command == b"f":
            memory += data[at : at + 1] * count
            at += 1
        elif command in b"cx":
            source = int.from_bytes(data[at : at + 3], "little")
            mask = data[at + 3] if command == b"x" else 0
            copied = memory[source : source + count]
            memory += bytes(byte ^ mask for byte in copied) if mask else copied
            at += 3 + (command == b"x")
        elif command == b"o":
            # An overlay: the other image stays below this one, and is not sent to the scanner.
            memory += read(beside(data[at : at + count].decode()), job, beside)
            start = len(memory)
            at += count
        else:
            raise ValueError(f"unknown command {command}")
    return bytes(memory[start:])
