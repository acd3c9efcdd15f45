"""Write COUNT PDFs of a word search and its key, for WORDS, into FOLDER."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from word_search_generator import WordSearch

ALL_EIGHT_DIRECTIONS = 3


def main(count: int, words: str, folder: Path) -> None:
    # The package refuses to replace a file.
    with TemporaryDirectory(dir=folder) as fresh:
        for number in range(count):
            puzzle = WordSearch(words, level=ALL_EIGHT_DIRECTIONS)
            puzzle.save(Path(fresh, f"{number}.pdf"), solution=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
