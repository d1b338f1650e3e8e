# The standard 52 cards, with the poker and rummy melds that cardgen's keys can state.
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
  rank: {kind: integer, min: 2, max: 14, required: true}  # Aces are high, and only high.

# A chance is that of holding the meld at all: a full house holds a pair, and three of a kind too.
melds:
  pair: {hand: 5, size: 2, same: rank}
  three-of-a-kind: {name: Three of a Kind, hand: 5, size: 3, same: rank}
  straight: {hand: 5, size: 5, run: rank}
  flush: {hand: 5, size: 5, same: type}
  four-of-a-kind: {name: Four of a Kind, hand: 5, size: 4, same: rank}
  rummy-run: {hand: 7, size: {min: 3}, same: type, run: rank, score: {sum: rank}}

decks:
  main:
    name: Standard Deck
    expect:
      - {count: 52}
      - {each: type, count: 13}
    cards:
      - {name: Two of Spades, type: spades, rank: 2}
      - {name: Three of Spades, type: spades, rank: 3}
      - {name: Four of Spades, type: spades, rank: 4}
      - {name: Five of Spades, type: spades, rank: 5}
      - {name: Six of Spades, type: spades, rank: 6}
      - {name: Seven of Spades, type: spades, rank: 7}
      - {name: Eight of Spades, type: spades, rank: 8}
      - {name: Nine of Spades, type: spades, rank: 9}
      - {name: Ten of Spades, type: spades, rank: 10}
      - {name: Jack of Spades, type: spades, rank: 11}
      - {name: Queen of Spades, type: spades, rank: 12}
      - {name: King of Spades, type: spades, rank: 13}
      - {name: Ace of Spades, type: spades, rank: 14}

      - {name: Two of Hearts, type: hearts, rank: 2}
      - {name: Three of Hearts, type: hearts, rank: 3}
      - {name: Four of Hearts, type: hearts, rank: 4}
      - {name: Five of Hearts, type: hearts, rank: 5}
      - {name: Six of Hearts, type: hearts, rank: 6}
      - {name: Seven of Hearts, type: hearts, rank: 7}
      - {name: Eight of Hearts, type: hearts, rank: 8}
      - {name: Nine of Hearts, type: hearts, rank: 9}
      - {name: Ten of Hearts, type: hearts, rank: 10}
      - {name: Jack of Hearts, type: hearts, rank: 11}
      - {name: Queen of Hearts, type: hearts, rank: 12}
      - {name: King of Hearts, type: hearts, rank: 13}
      - {name: Ace of Hearts, type: hearts, rank: 14}

      - {name: Two of Diamonds, type: diamonds, rank: 2}
      - {name: Three of Diamonds, type: diamonds, rank: 3}
      - {name: Four of Diamonds, type: diamonds, rank: 4}
      - {name: Five of Diamonds, type: diamonds, rank: 5}
      - {name: Six of Diamonds, type: diamonds, rank: 6}
      - {name: Seven of Diamonds, type: diamonds, rank: 7}
      - {name: Eight of Diamonds, type: diamonds, rank: 8}
      - {name: Nine of Diamonds, type: diamonds, rank: 9}
      - {name: Ten of Diamonds, type: diamonds, rank: 10}
      - {name: Jack of Diamonds, type: diamonds, rank: 11}
      - {name: Queen of Diamonds, type: diamonds, rank: 12}
      - {name: King of Diamonds, type: diamonds, rank: 13}
      - {name: Ace of Diamonds, type: diamonds, rank: 14}

      - {name: Two of Clubs, type: clubs, rank: 2}
      - {name: Three of Clubs, type: clubs, rank: 3}
      - {name: Four of Clubs, type: clubs, rank: 4}
      - {name: Five of Clubs, type: clubs, rank: 5}
      - {name: Six of Clubs, type: clubs, rank: 6}
      - {name: Seven of Clubs, type: clubs, rank: 7}
      - {name: Eight of Clubs, type: clubs, rank: 8}
      - {name: Nine of Clubs, type: clubs, rank: 9}
      - {name: Ten of Clubs, type: clubs, rank: 10}
      - {name: Jack of Clubs, type: clubs, rank: 11}
      - {name: Queen of Clubs, type: clubs, rank: 12}
      - {name: King of Clubs, type: clubs, rank: 13}
      - {name: Ace of Clubs, type: clubs, rank: 14}
