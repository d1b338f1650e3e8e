# The boards that docs/printing.md shows.
format: 1
title: Harbour
print: {paper: a4}
boards:
  - {name: Sea, size: 360x500mm, icon: sailboat, text: Ships sail from **west** to **east**.}
  - {name: Quay, size: 180x120mm, count: 2, color: darkred, icon: anchor}
