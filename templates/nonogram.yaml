# yaml-language-server: $schema=puzzlesheet.schema.json
# Hidden pictures to shade in, the last of them your own drawing.
title: Hidden pictures
puzzles:
  - type: nonogram
    level: [easy, medium]   # easy, medium, hard or expert
    count: 2
    # picture: cat          # one thing by name; `puzzlesheet pictures` lists them
  - type: nonogram
    heading: What sails by?
    # Draw with # and dots, or name a PNG, a JPEG or a text file. The level is measured.
    picture: |
      ....#.....
      ....##....
      ...####...
      ..######..
      .########.
      ....#.....
      ##########
      .#.##.###.
      .########.
      ..######..
