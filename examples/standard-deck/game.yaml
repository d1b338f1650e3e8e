# The standard 52 cards, with all of poker's hands and a hand of Gin Rummy.
# Try: cardgen odds examples/standard-deck
format: 1
title: Standard Deck

theme:
  template: playing-card
  icon: poker-hand
  palette: {accent: "#8c1c24"}

types:
  spades: {color: "#1c1c22", icon: plain-spade}
  hearts: {color: "#c0202c", icon: plain-heart}
  diamonds: {color: "#c0202c", icon: plain-diamond}
  clubs: {color: "#1c1c22", icon: plain-club}

fields:
  rank: {kind: integer, min: 1, max: 13, required: true}  # An ace is 1; poker's runs take it as 14 too.

# A meld's own chance is that of holding it at all: a full house holds a pair too.
melds:
  pair: {hand: 5, size: 2, same: rank}
  two-pair: {name: Two Pair, groups: [pair, pair]}
  three-of-a-kind: {name: Three of a Kind, hand: 5, size: 3, same: rank}
  straight: {hand: 5, size: 5, run: {field: rank, also: {1: 14}}}
  flush: {hand: 5, size: 5, same: type}
  full-house: {name: Full House, hand: 5, groups: [three-of-a-kind, pair]}
  four-of-a-kind: {name: Four of a Kind, hand: 5, size: 4, same: rank}
  straight-flush: {name: Straight Flush, size: 5, same: type, run: {field: rank, also: {1: 14}}}

  rummy-set: {size: {min: 3}, same: rank}
  rummy-run: {hand: 7, size: {min: 3}, same: type, run: rank, score: {sum: rank}}
  gin:  # All ten cards are in sets and runs.
    hand: 10
    size: 10
    groups: [{meld: [rummy-set, rummy-run], count: {min: 1, max: 3}}]
    score: {by_size: {10: 25}}

# A ranking counts each hand once, under its best meld.
rankings:
  poker:
    hand: 5
    melds: [straight-flush, four-of-a-kind, full-house, flush, straight, three-of-a-kind, two-pair, pair]

decks:
  main:
    name: Standard Deck
    expect:
      - {count: 52}
      - {each: type, count: 13}
      - {each: rank, count: 4}
    cards:
      - name: "{{ card.title }} of {{ card.suit }}"
        for_each:
          suits:
            - {type: spades, suit: Spades}
            - {type: hearts, suit: Hearts}
            - {type: diamonds, suit: Diamonds}
            - {type: clubs, suit: Clubs}
          ranks:
            - {rank: 1, title: Ace}
            - {rank: 2, title: Two}
            - {rank: 3, title: Three}
            - {rank: 4, title: Four}
            - {rank: 5, title: Five}
            - {rank: 6, title: Six}
            - {rank: 7, title: Seven}
            - {rank: 8, title: Eight}
            - {rank: 9, title: Nine}
            - {rank: 10, title: Ten}
            - {rank: 11, title: Jack}
            - {rank: 12, title: Queen}
            - {rank: 13, title: King}
