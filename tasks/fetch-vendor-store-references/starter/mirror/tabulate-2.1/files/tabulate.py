import sys


def row(cells):
    return " | ".join(cells)


def main():
    print(row(sys.argv[1:]))
