# yaml-language-server: $schema=puzzlesheet.schema.json
# A sudoku lesson: easy grids to warm up, then one technique taught and practised.
title: Sudoku
puzzles:
  - type: sudoku
    level: easy            # easy, medium, hard or expert
    size: 6                # 4, 6 or 9
    count: 4
    # symbols: PLANET      # letters for the digits, or pictures: [dog, cat, frog, fish, bee, owl]
  - type: sudoku
    needs: naked-pair      # every grid needs this technique
    guide: true            # a worked example comes first
    pencil_marks: true     # the possible numbers are printed in each square
    count: 2
    # symmetry: rotational
    # removed: 50          # exactly this many empty squares: 30 to 60, or from 1 on a small grid
