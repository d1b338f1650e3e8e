format: 1
title: Chronicles of Prince Valiant
designer: Lloyd Krassner
players: 2-{{ most_players }}
time: 10-20 min
ages: 8+
notice: A free fan game by Lloyd Krassner (Warpspawn). Prince Valiant belongs to its owners. Not for sale.

values:
  goal: 10  # the Victory Tokens that win
  keep: 7  # cards dealt, and kept at the end of a turn
  draw: 2
  finish_round: false  # true plays the round out once somebody reaches the goal
  most_players: 6
  # The actions, in cards
  trait_draws: 4
  trait_discards: 3
  plot_draws: 5
  location_looks: 7
  ally_draws: 2
  villain_discards: 1
  woman_steals: 1

theme:
  template: look.yaml
  icon: mounted-knight
  fonts: {title: grenze-gotisch, body: source-serif-4, label: cinzel}
  palette: {ink: "#23180f", paper: "#f7ecd0", accent: "#9c1f1a", gold: "#dcae3c", frame: "#1b2f66"}

# A type's text is its action. Only a card that is neither dual nor special has it, and prints it.
types:
  trait: {name: Trait, color: "#b0620a", icon: plain-heart, text: "Draw **{{ trait_draws }}** cards, then discard **{{ trait_discards }}** of them."}
  plot: {name: Plot, color: "#0c6675", icon: plain-book, text: "Discard your hand, then draw **{{ plot_draws }}** cards."}
  location: {name: Location, color: "#4a7a1e", icon: plain-tower, text: "Look at the top **{{ location_looks }}** cards of the deck. Keep their order."}
  ally: {name: Ally, color: "#21479e", icon: plain-flag, text: "Draw **{{ ally_draws }}** cards."}
  villain: {name: Villain, color: "#38283f", icon: plain-skull, text: "Make any one opponent discard **{{ villain_discards }}** random card."}
  foe: {name: Foe, color: "#a81f1c", icon: plain-sword, text: Look at one opponent’s hand.}
  woman: {name: Woman, color: "#952d7c", icon: plain-flower, text: "Steal **{{ woman_steals }}** random card from any one opponent."}

fields:
  special: {kind: boolean}  # worth 1 more Victory Token in a meld

# The two sides of the Turn Summary, worded from the values, the meld and the types.
effects:
  turn-summary:
    text: |-
      {% set meld = game.melds.chronicle %}
      {% set points = meld.by_size.values() | list | listed("or") | replace(", ", "**, **") | replace(" or ", "** or **") %}
      **1. Draw** {{ draw }} {{ "card" | plural(draw) }}.
      **2. Meld.** You may discard one meld of {{ meld.by_size | list | listed("or") }} cards, each of a different type, for **{{ points }}** Victory Tokens. {{ "Each Special in it earns **1** more." if meld.sum == "special" else "" }} A dual counts as one of its types.
      **3. Action.** You may discard one card, neither dual nor Special, to take its action.
      **4. Discard** down to {{ keep }} cards.
      {% if finish_round %}
      **At {{ goal }} Victory Tokens,** finish the round. The most win.
      {% else %}
      **You win** as soon as you reach {{ goal }} Victory Tokens.
      {% endif %}
  action-summary:
    text: |-
      {% for type in game.types.values() %}
      :{{ type.icon }}: **{{ type.name }}.** {{ type.text | replace("**", "") }}
      {% endfor %}

decks:
  main:
    name: Chronicle Deck
    cards:
      # Specials, one of each type
      - {name: Chivalry, type: trait, special: true, icon: mounted-knight}
      - {name: Tournament, type: plot, special: true, icon: medieval-pavilion}
      - {name: Camelot, type: location, special: true, icon: elven-castle}
      - {name: King Aguar, type: ally, special: true, icon: old-king}
      - {name: Angor Wrack, type: villain, special: true, icon: overlord-helm}
      - {name: Huns, type: foe, special: true, icon: heavy-arrow}
      - {name: Queen Aleta, type: woman, special: true, icon: tiara}

      # Traits
      - {name: Valorous, type: trait, icon: sword-brandish}
      - {name: Civilized, type: trait, icon: ionic-column}
      - {name: Martial Vigor, type: trait, icon: mailed-fist}
      - {name: Trickery, type: trait, icon: jester-hat}
      - {name: Courageous, type: trait, icon: lion}
      - {name: Impetuous, type: trait, icon: charging-bull}
      - {name: Ambitious, type: trait, icon: stairs-goal}
      - {name: Drunken, type: trait, icon: beer-horn}
      - {name: Honorable, type: trait, icon: laurels}
      - {name: Fortitude, type: trait, icon: stone-tower}
      - {name: Stamina, type: trait, icon: run}
      - {name: Freedom Loving, type: trait, icon: breaking-chain}
      - {name: Loyalty, type: trait, icon: sitting-dog}
      - {name: Hearty Manner, type: trait, icon: beer-stein}
      - {name: Strength, type: trait, icon: biceps}
      - {name: Agility, type: trait, icon: acrobatic}
      - {name: Resolute, type: trait, icon: anvil}

      # Plots
      - {name: Invasion, type: plot, icon: drakkar}
      - {name: Conquest, type: plot, icon: hill-conquest}
      - {name: Rule of Law, type: plot, icon: scales}
      - {name: Dark Ages, type: plot, icon: candle-skull}
      - {name: Defend Borders, type: plot, icon: palisade}
      - {name: Siege Perilous, type: plot, icon: stone-throne}
      - {name: Treachery, type: plot, icon: backstab}
      - {name: Aid Pilgrims, type: plot, icon: bindle}
      - {name: Exile, type: plot, icon: journey}
      - {name: Great Battle, type: plot, icon: swords-emblem}
      - {name: Negotiations, type: plot, icon: shaking-hands}
      - {name: Adventure, type: plot, icon: treasure-map}
      - {name: Vengeance, type: plot, icon: bloody-sword}
      - {name: Protect Refugees, type: plot, icon: arrows-shield}
      - {name: Real Magic, type: plot, icon: spell-book}
      - {name: Prophecy, type: plot, icon: crystal-ball}
      - {name: Sea Battle, type: plot, icon: ship-wreck}
      - {name: Treasure, type: plot, icon: open-treasure-chest}
      - {name: Legendary Relic, type: plot, icon: jeweled-chalice}
      - {name: Enslaved, type: plot, icon: manacles}
      - {name: Quest, type: plot, icon: holy-grail}
      - {name: Ransom, type: plot, icon: cash}
      - {name: Rescue, type: plot, icon: heart-tower}

      # Locations
      - {name: The Misty Isles, type: location, icon: island}
      - {name: The Ruins of Rome, type: location, icon: ancient-ruins}
      - {name: Byzantium, type: location, icon: byzantin-temple}
      - {name: Britain, type: location, icon: dolmen}
      - {name: Londinium, type: location, icon: medieval-gate}
      - {name: Hibernia, type: location, icon: shamrock}
      - {name: Holy Land, type: location, icon: jerusalem-cross}
      - {name: Thule, type: location, icon: viking-longhouse}
      - {name: The New World, type: location, icon: earth-america}

      # Allies
      - {name: Slith the Thief, type: ally, icon: robber}
      - {name: King Arthur, type: ally, icon: sword-in-stone}
      - {name: Merlin, type: ally, icon: wizard-face}
      - {name: The Singing Sword, type: ally, icon: winged-sword}
      - {name: Boltor the Sea King, type: ally, icon: viking-helmet}
      - {name: Sir Gawain, type: ally, icon: visored-helm}
      - {name: Prince Arn, type: ally, icon: crenel-crown}
      - {name: Hugh the Fox, type: ally, icon: fox-head}
      - {name: Retainer, type: ally, icon: pikeman}
      - {name: Gundar Harl Sea Captain, type: ally, icon: ship-wheel}
      - {name: Arvak the War Stallion, type: ally, icon: horse-head}

      # Villains
      - {name: Warlord, type: villain, icon: warlord-helmet}
      - {name: Mordred, type: villain, icon: black-knight-helm}
      - {name: Tyrant, type: villain, icon: throne-king}
      - {name: Usurper, type: villain, icon: crowned-skull}

      # Foes
      - {name: Saxons, type: foe, icon: battle-axe}
      - {name: Vandals, type: foe, icon: broken-pottery}
      - {name: Barbarians, type: foe, icon: barbarian}
      - {name: Viking Clans, type: foe, icon: viking-head}
      - {name: Goths, type: foe, icon: brutal-helm}
      - {name: Picts, type: foe, icon: triquetra}
      - {name: Monsters, type: foe, icon: sea-serpent}

      # Women
      - {name: Princess, type: woman, icon: jewel-crown}
      - {name: Queen, type: woman, icon: queen-crown}
      - {name: Handmaiden, type: woman, icon: spinning-wheel}
      - {name: Fair Maiden Ilene, type: woman, icon: rose}
      - {name: Daughters of Lamorack, type: woman, icon: ample-dress}

      # Duals
      - {name: Obsession, type: [plot, trait], icon: burning-eye}
      - {name: Trade, type: [plot, trait], icon: two-coins}
      - {name: Errantry, type: [plot, trait], icon: cavalry}
      - {name: Recklessness, type: [plot, trait], icon: icarus}
      - {name: Pride, type: [plot, trait], icon: swan}
      - {name: Love, type: [plot, trait], icon: cupidon-arrow}
      - {name: Knight of the Round Table, type: [ally, trait], icon: round-table}
      - {name: Champion, type: [ally, trait], icon: trophy-cup}
      - {name: Troubadour, type: [ally, trait], icon: lyre}
      - {name: Compassion, type: [woman, trait], icon: cherish}
      - {name: Disguise, type: [trait, woman], icon: domino-mask}
      - {name: Journey, type: [plot, location], icon: mountain-road}
      - {name: Voyage, type: [plot, location], icon: caravel}
      - {name: Castaway, type: [plot, location], icon: raft}
      - {name: Noblemen, type: [plot, ally], icon: fleur-de-lys}
      - {name: Rival, type: [villain, plot], icon: sword-clash}
      - {name: Hordes, type: [foe, plot], icon: spears}
      - {name: Raiders, type: [foe, plot], icon: crossed-axes}
      - {name: Pirates, type: [foe, plot], icon: pirate-flag}
      - {name: Marriage, type: [plot, woman], icon: linked-rings}
      - {name: Byzantine Emperor, type: [ally, villain], icon: imperial-crown}
      - {name: Prince of Ord, type: [ally, villain], icon: sharp-crown}
      - {name: Romans, type: [foe, ally], icon: centurion-helmet}
      - {name: General, type: [foe, ally], icon: caesar}
      - {name: Arabs, type: [ally, foe], icon: turban}
      - {name: Nomads, type: [ally, foe], icon: camel}
      - {name: Fleet, type: [ally, foe], icon: trireme}
      - {name: Army, type: [ally, foe], icon: rally-the-troops}
      - {name: Warriors, type: [ally, foe], icon: axe-sword}
      - {name: Taloon the Wild Girl, type: [woman, ally], icon: swordwoman}
      - {name: Forest Huntress, type: [woman, ally], icon: archer}
      - {name: Red Knight, type: [foe, villain], icon: closed-barbute}
      - {name: Green Knight, type: [foe, villain], icon: barbute}
      - {name: Morgan Le Fay, type: [woman, villain], icon: woman-elf-face}
      - {name: Hag Horrit, type: [woman, villain], icon: witch-face}

    expect:
      - {count: 118}
      # A dual counts under both its types, so these add up to 118 + 35.
      - {where: {type: trait}, count: 29}
      - {where: {type: plot}, count: 39}
      - {where: {type: location}, count: 13}
      - {where: {type: ally}, count: 27}
      - {where: {type: villain}, count: 12}
      - {where: {type: foe}, count: 20}
      - {where: {type: woman}, count: 13}
      - {where: {special: true}, count: 7}
      - {where: {special: true}, each: type, count: 1}

  reference:
    name: Turn Summary
    cards:
      - name: Your Turn
        count: most_players
        icon: quill-ink
        effects: turn-summary
        back: {name: The Actions, icon: scroll-unfurled, effects: action-summary}

melds:
  chronicle:
    name: Chronicle
    deck: main
    hand: keep + draw
    slots: {trait: 1, plot: 1, location: 1, ally: 1, villain: 1, foe: 1, woman: 1}
    size: {min: 5, max: 7}
    score: {by_size: {5: 3, 6: 4, 7: 5}, sum: special}
    expect: {chance: {min: 85%, max: 91%}, mean_score: {min: 3.6, max: 3.9}}

# play.py plays these. Going first is an advantage, which finishing the round takes away.
playtest:
  runs:
    two: {players: 2, expect: {wins: {Player 1: {min: 57%, max: 67%}}, turns: {min: 6, max: 8}}}
    four: {players: 4, expect: {wins: {Player 1: {max: 42%}, Player 4: {min: 12%}}}}
    six: {players: 6, expect: {wins: {Player 1: {max: 33%}, Player 6: {min: 6%}}}}
    even-two: {players: 2, set: {finish_round: true}, expect: {wins: {Player 1: {min: 46%, max: 54%}}}}
    even-four: {players: 4, set: {finish_round: true}, expect: {wins: {Player 1: {min: 20%, max: 30%}}}}
    even-six: {players: 6, set: {finish_round: true}, expect: {wins: {Player 1: {min: 13%, max: 21%}}}}

# Enough for every player to be 1 short of the goal, and for one then to score the best meld, 12.
# The rulebook checks that they are.
tokens:
  - {name: Victory Token, text: 1 VT, count: 4 * most_players + 2, size: 22mm, icon: laurels, color: "#9c1f1a"}
  - {name: Large Victory Token, text: 5 VT, count: (most_players * (goal - 5) + 14) // 5, size: 28mm, icon: crown, color: "#1b2f66"}

box:
  color: "#1b2f66"
  text: Every tale needs a place, a plot, a friend and an enemy. Outdo the other chroniclers at King Arthur’s court.
