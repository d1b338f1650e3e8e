# The tiles and tokens that the printing guide pictures.
format: 1
title: Island
print: {paper: 200x150mm, flip: short}
types:
  land: {color: "#3d7a44", icon: pine-tree}
  sea: {color: "#2a6f97", icon: anchor}
decks:
  map:
    shape: hexagon
    size: 50mm
    cards:
      - {name: Forest, type: land, count: 3}
      - {name: Mine, type: land, icon: gold-mine, count: 2, text: Gain **2** coins.}
      - {name: Harbour, type: sea, count: 3, text: Trade two goods for any one.}
      - {name: Lighthouse, type: sea, count: 2, text: A ship next to this tile may move again.}
tokens:
  - name: Wound
    count: 15
    shape: rectangle
    size: 30x15mm
    icon: heart-beats
    color: darkred
    back: {text: Healed, color: darkgreen}
  - {name: Coin, count: 23, icon: two-coins, text: "1", back: {text: "5", color: saddlebrown}}
