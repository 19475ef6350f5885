import sys

NAME = "kiln"


def main():
    print("main", sys.version_info[1], NAME)
