format: 1
title: Scrapyard
version: 0.4
theme: {template: stack.yaml}
types: {creature: {color: "#205c9a"}, tactic: {color: "#a62a28"}}
fields: {cost: {kind: integer}, attack: {kind: integer}, health: {kind: integer}, speed: {kind: integer}}
decks:
  main:
    cards:
      - {name: Rust Beetle, type: creature, cost: 1, attack: 1, health: 2, speed: 3, icon: scarab-beetle, text: Gain 1 Metal., flavor: Small · Scrap}
      - {name: Vorn the Unwound and Unready, type: creature, cost: 7, attack: 8, health: 18, icon: robot-golem, text: "**On Play** Every other Steam creature gets +1 attack until the end of the round.\n**On Death** Each player discards a card."}
      - {name: Overclock, type: tactic, cost: 2, icon: stopwatch}
