# yaml-language-server: $schema=puzzlesheet.schema.json
# Mazes that climb from a first pencil trail to a full page.
title: Find the way
puzzles:
  - type: maze
    level: easy        # easy, medium, hard or expert
    count: 4
    per_page: 4
  - type: maze
    level: medium
    count: 2
    size: 24x14        # width x height; every level exists at every size
    per_page: 2
  - type: maze
    level: expert
    size: 28x34
