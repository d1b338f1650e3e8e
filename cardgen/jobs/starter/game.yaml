# yaml-language-server: $schema=game.schema.json
# A small, whole game. Change anything, then run `cardgen build` in this folder.
# `cardgen check` finds slips, and `cardgen preview` shows each edit as you save it.
format: 1
title: Picnic Panic
designer: Your Name
players: 2-4

# Each rule's number, written once. Use its name wherever a number goes, and {{ goal }} in text
# or in rules.md. Try another with `cardgen odds . --set hand=6`.
values:
  goal: 20
  hand: 5

theme:
  template: auto # Gives each field a place. Or default, full-art, text-heavy, or your own file.
  icon: basket # On the backs and the rulebook's cover. `cardgen icons WORD` finds others.
  palette: {accent: "#a8322d"} # The colour of the backs and the rulebook's headings.

# A card's type gives it its colour. A colour needs its quotes.
types:
  snack: {name: Snack, color: "#b4611c", icon: plain-sun, text: The heart of any picnic.}
  sweet: {name: Sweet, color: "#b8336a", icon: plain-heart, text: "Worth the most, if there is room."}
  drink: {name: Drink, color: "#1f7390", icon: plain-drop, text: No picnic is laid without one.}
  pest: {name: Pest, color: "#4b5d23", icon: plain-horns, text: "Never invited, always there."}

# Your own keys for cards. Kinds: integer, number, text, boolean, choice.
fields:
  yum: {kind: integer, min: 1, max: 5, show: corner}

decks:
  main:
    name: Picnic Panic
    size: poker # Or bridge, tarot, mini, square, 63x88mm.
    # To keep the cards in a spreadsheet instead, write `cards: cards.xlsx`.
    cards:
      - {name: Sandwich, type: snack, yum: 1, count: 5, icon: sandwich, flavor: Only a little squashed.}
      - {name: Pretzel, type: snack, yum: 2, count: 3, icon: pretzel, flavor: A snack with a twist.}
      - {name: Cupcake, type: sweet, yum: 3, count: 3, icon: cupcake, flavor: Icing side up. Mostly.}
      - {name: Cherry Pie, type: sweet, yum: 5, icon: pie-slice, flavor: Still warm from the sill.}
      - {name: Lemonade, type: drink, yum: 1, count: 4, icon: cut-lemon, flavor: Life gave us plenty.}
      - {name: Pot of Tea, type: drink, yum: 2, count: 3, icon: teapot, flavor: In case of rain.}
      - name: Watermelon
        type: [snack, drink] # Two types: it counts as either.
        yum: 2
        count: 2
        icon: watermelon
        text: Lay it as a **Snack** or as a **Drink**.
      - name: Strawberries
        type: sweet
        yum: 2
        count: 3
        icon: strawberry
        text: "When you lay this, take **1** more :round-star:." # Also *italic*.
      - name: Ants
        type: pest
        count: 3
        icon: ant # For a picture of your own, write `art: ants.png`.
        text: "When you lay this, take **1** :round-star: from a rival."
    # What you mean the deck to hold. `cardgen check` fails when it doesn't.
    expect:
      - {count: 27} # Three full sheets.
      - {each: type, count: {min: 3}}

# A meld is a set of cards that scores. `cardgen odds` gives its chances.
melds:
  picnic:
    hand: hand
    size: {min: 3}
    slots:
      snack: {min: 1, max: 2}
      drink: {min: 1, max: 1}
      sweet: 2 # Up to two.
      pest: 1
    score: {sum: yum, by_size: {5: 3}} # Five cards earn 3 more.
    expect: {chance: {min: 75%}} # A guard: an edit that makes picnics rarer fails the check.

tokens:
  - {name: Star, text: "1", count: 24, icon: round-star, color: "#c9952a"}
  - {name: Big Star, text: "5", count: 4 * goal // 5, icon: round-star, color: "#b8336a", size: 25mm}
  - {name: Basket, shape: hexagon, size: 35mm, icon: basket, color: "#1f7390"}
