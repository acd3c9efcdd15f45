# yaml-language-server: $schema=puzzlesheet.schema.json
# A worked example of one sudoku technique, then grids that cannot be finished without it.
title: Meet the X-Wing
puzzles:
  - type: sudoku
    needs: x-wing        # from naked-single to swordfish: `puzzlesheet generate --help` names them
    guide: yes           # the worked example
    pencil_marks: yes    # prints the digits that each cell could hold
    count: 2
