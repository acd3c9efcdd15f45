"""Lay out each line of words from standard input with genxword, and print a line of figures for each.

The figures are the seconds, the words placed, their crossings, and the share of the frame that they fill.
"""

import sys
import time
from unittest.mock import MagicMock


def main() -> None:
    # Only the layout is measured, so the drawing libraries need not be installed.
    for name in ("gi", "gi.repository", "cairo"):
        sys.modules[name] = MagicMock()
    from genxword.calculate import Crossword
    from genxword.control import Genxword

    for line in sys.stdin:
        program = Genxword(auto=True)
        program.wlist([f"{word} clue" for word in line.split()])
        program.grid_size()
        start = time.process_time()
        crossword = Crossword(program.nrow, program.ncol, "-", program.wordlist)
        crossword.compute_crossword()
        seconds = time.process_time() - start
        cells = [
            (row + step * is_down, column + step * (not is_down))
            for word, _, row, column, is_down in crossword.best_wordlist
            for step in range(len(word))
        ]
        squares = set(cells)
        rows = [row for row, _ in squares]
        columns = [column for _, column in squares]
        area = (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1)
        placed = len(crossword.best_wordlist)
        print(seconds, placed, len(cells) - len(squares), len(squares) / area)


if __name__ == "__main__":
    main()
