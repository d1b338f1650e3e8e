# A dozen trading cards with their own symbols, SVG art and template (look.yaml).
# Each drawing in art/ holds two subjects, and each card crops it to one of them.
format: 1
title: Wildwake
designer: The cardgen project
players: 2
version: "1.2"

theme:
  template: look.yaml
  fonts:
    title: {regular: alegreya, features: [small-caps, lining-figures]}
    body: {regular: alegreya, features: [lining-figures]}
    label: {regular: source-sans-3, features: [tabular-figures]}

symbols: # The first three are the drawings of those names in icons/.
  ember: {written: "{E}"}
  tide: {written: "{T}"}
  grove: {written: "{G}"}
  rest: {icon: clockwise-rotation, written: "{R}"}

keywords:
  Soaring: Only Soaring beasts can block it.
  Swift: It may attack at once.
  Rooted: It can’t attack or be moved.
  Foresee: Look at your top card. You may discard it.

types:
  ember: {color: "#9c3324", icon: ember}
  tide: {color: "#1d5c8f", icon: tide}
  grove: {color: "#35703f", icon: grove}

fields:
  cost: {kind: text, required: true}
  kind: {kind: text, required: true}
  might: {kind: integer}
  heart: {kind: integer}

decks:
  core:
    name: Core Set
    cards:
      - name: Sunset Drake
        type: ember
        kind: Beast · Dragon
        cost: "{E}{E}{E}"
        might: 4
        heart: 3
        art: {file: art/caldera.svg, focus: [25%, 50%], zoom: 1.25}
        text: "Soaring.\nPay {E}: it gains 1 might this turn."
      - name: Old Grumbler
        type: ember
        kind: Place · Volcano
        cost: "{E}{E}"
        art: {file: art/caldera.svg, focus: [75%, 45%], zoom: 1.25}
        text: "{R}: gain {E}. Then, if you have at least five {E}, deal 2 damage to every beast and discard this place."
      - name: Gate of Dusk
        type: ember
        kind: Place · Ruin
        cost: "{E}"
        art: {file: art/dunes.svg, focus: [25%, 55%], zoom: 1.25}
        text: The first beast that you play in each turn is Swift.
        flavor: The city left. The door stayed open.
      - name: Falling Star
        type: ember
        kind: Omen
        cost: "{E}{E}"
        art: {file: art/dunes.svg, focus: [76%, 52%], zoom: 1.25}
        text: Deal 3 damage to a beast or a place.
        flavor: Be careful where you stand when you wish.
      - name: The Last Light
        type: tide
        kind: Place · Beacon
        cost: "{T}"
        art: {file: art/coast.svg, focus: [24%, 48%], zoom: 1.25}
        text: "{R}: gain {T}.\nWhen a ship arrives, Foresee."
      - name: Moon Runner
        type: tide
        kind: Beast · Ghost Ship
        cost: "{T}{T}"
        might: 2
        heart: 2
        art: {file: art/coast.svg, focus: [76%, 54%], zoom: 1.25}
        text: "Swift.\nWhen it deals damage, draw a card."
      - name: Deep Elder
        type: tide
        kind: Beast · Whale
        cost: "{T}{T}{T}{T}"
        might: 5
        heart: 7
        art: {file: art/deep.svg, focus: [24%, 50%], zoom: 1.2}
        text: When it arrives, return each beast with 2 might or less to its owner’s hand.
        flavor: One song, begun before the shore.
      - name: Lantern Drift
        type: tide
        kind: Beast · Swarm
        cost: "{T}"
        might: 1
        heart: 2
        art: {file: art/deep.svg, focus: [75%, 50%], zoom: 1.3}
        text: Any beast that it blocks is stung, and can’t attack in its owner’s next turn.
      - name: Dawn Stag
        type: grove
        kind: Beast · Spirit
        cost: "{G}{G}"
        might: 3
        heart: 3
        art: {file: art/forest.svg, focus: [25%, 54%], zoom: 1.25}
        text: When it attacks alone, gain {G}{G}.
        flavor: Morning follows at a respectful distance.
      - name: Hearth Oak
        type: grove
        kind: Beast · Tree
        cost: "{G}{G}{G}"
        might: 0
        heart: 8
        art: {file: art/forest.svg, focus: [75%, 48%], zoom: 1.2}
        text: "Rooted.\n{R}: heal each of your beasts by 1."
      - name: Toadstool Court
        type: grove
        kind: Place · Glade
        cost: "{G}"
        art: {file: art/glade.svg, focus: [25%, 56%], zoom: 1.2}
        text: "{R}: gain {G}. If any beast has fallen in this turn, you also gain either {E} or {T}."
        flavor: Nothing is wasted here.
      - name: Moonmoth
        type: grove
        kind: Beast · Spirit
        cost: "{G}{T}"
        might: 1
        heart: 1
        art: {file: art/glade.svg, focus: [75%, 50%], zoom: 1.3}
        text: "Soaring.\nWhen it arrives, Foresee."
