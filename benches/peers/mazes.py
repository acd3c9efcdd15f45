"""Print COUNT depth-first mazes of SIDE by SIDE cells with mazelib, one a line."""

import sys

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator


def main(count: int, side: int) -> None:
    for _ in range(count):
        print(BacktrackingGenerator(side, side).generate().tobytes().hex(), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
