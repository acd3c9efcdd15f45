# yaml-language-server: $schema=puzzlesheet.schema.json
# Hidden pictures to shade in, the last of them your own drawing.
title: Hidden pictures
puzzles:
  - type: nonogram
    level: [easy, medium]   # easy, medium, hard or expert
    count: 2
  - type: nonogram
    heading: What sails by?
    # Draw with # and dots, or name a PNG or a text file. The level is measured.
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
