format: 1
title: Quest for the Princess Bride
designer: Lloyd Krassner
players: 2
time: 10–20 min
ages: 10+
notice: A free fan game by Lloyd Krassner (Warpspawn). The Princess Bride belongs to its owners. Not for sale.

values:
  turns: 4  # of your own in a row with Buttercup, to win
  keep: 7  # cards dealt, and the hand limit
  draw: 3
  dice: 2  # each, in a Chase or a fight
  # What the type die must show for each type of fight.
  wits_to: 2
  strength_from: wits_to + 1
  strength_to: 4
  sword_from: strength_to + 1

playtest:
  seats: [Humperdinck, Westley]
  runs:
    written: {expect: {wins: {Humperdinck: {min: 45%, max: 58%}}, turns: {max: 6}}}

theme:
  template: look.yaml
  icon: rose
  fonts: {title: alegreya, body: source-serif-4, label: source-sans-3}
  palette: {ink: "#2b1d1a", paper: "#fdf7e7", accent: "#7a1f3d", gold: "#d4a841", frame: "#5c1a31"}

types:
  main-character: {name: Main Character, color: "#7a1f3d", icon: plain-star, text: "Starts in play. If he loses a fight, you lose the game."}
  character: {name: Character, color: "#265c94", icon: plain-person, text: Put into play in your Recruit Phase.}
  modifier: {name: Modifier, color: "#86600f", icon: plain-shield, text: Attach to one of your Humans in your Recruit Phase.}
  ailment: {name: Ailment, color: "#55651c", icon: plain-drop, text: Attach to an opposing Human in your Recruit Phase.}
  obstacle: {name: Obstacle, color: "#57504a", icon: plain-mountain, text: "Defend with it from your hand, except in a Sword fight. Then discard it."}
  travel: {name: Travel, color: "#14706b", icon: plain-arrow, text: "Play in a Chase Phase, before the dice."}
  fight: {name: Fight, color: "#ab2f26", icon: plain-sword, text: "Play in a Contest Phase, before the dice."}
  event: {name: Event, color: "#64418f", icon: plain-spark, text: "Play once, on your own turn unless the card says otherwise."}

fields:
  side: {kind: choice, of: [both, westley, humperdinck]}  # who may play the card
  species: {kind: choice, of: [human, animal]}

effects:
  bonus:
    params:
      add: {kind: integer, min: -3, max: 4}
      # "fight" is Wits, Strength and Sword; "all" is those, Chase and Escape.
      to: {kind: choice, of: [chase, escape, wits, strength, sword, fight, all], many: true}
      whose: {kind: choice, of: [yours, opponent, active, non-active, animal, obstacle], default: yours}
      against: {kind: choice, of: [animal, obstacle], required: false}
    text: >-
      {% set owner = {"yours": "your", "opponent": "your opponent’s", "active": "the active player’s",
      "non-active": "the non-active player’s", "animal": "an Animal’s", "obstacle": "an Obstacle’s"} -%}
      {% set once = card.types[0] in ["travel", "fight", "event"] -%}
      {% set rolls = to | map("title") | join("** or **" if once else "** and **") -%}
      **{{ add | signed | replace("-", "−") }}** to
      {% if "all" in to and once %}**any one** of {{ owner[whose] }} rolls
      {%- elif "all" in to %}**all** {{ "of " ~ owner[whose] ~ " " if whose != "yours" else "" }}rolls
      {%- elif once %}{{ owner[whose] }} **{{ rolls }}** roll
      {%- else %}{{ owner[whose] ~ " " if whose != "yours" else "" }}**{{ rolls }}** rolls{% endif %}
      {%- if against %} against an **{{ against | title }}**{% endif %}.
      {{- "\n*Play before the dice.*" if "event" in card.types else "" }}
  draw:
    params:
      cards: {kind: integer, min: 1}
      who: {kind: choice, of: [you, both, opponent-may, chosen], default: you}
      buttercup: {kind: choice, of: [held, not-held], required: false}
    text: >-
      {% if buttercup %}If you {{ "**do not** control" if buttercup == "not-held" else "**control**" }} Buttercup, draw
      {%- else %}{{ {"you": "Draw", "both": "Both players draw", "opponent-may": "Your opponent may draw",
      "chosen": "A player of your choice draws"}[who] }}{% endif %}
      **{{ cards }}** {{ "card" | plural(cards) }}.
  discard:
    params:
      cards: {kind: integer, min: 1}
      who: {kind: choice, of: [opponent, chosen], default: opponent}
    text: >-
      {{ "That player then" if who == "chosen" else "Your opponent" }} discards
      **{{ cards }}** {{ "card" | plural(cards) }}{{ " at random" if who == "opponent" else "" }}.
  discard-hand:
    params: {who: {kind: choice, of: [you, both], default: you}}
    text: "{{ 'Both players discard their hands' if who == 'both' else 'Discard your hand' }}."
  steal:
    params:
      cards: {kind: integer, min: 1}
      pick: {kind: choice, of: [random, chosen]}
    text: >-
      Steal **{{ cards }}** {{ "card" | plural(cards) }}
      {{ "at random from your opponent’s hand" if pick == "random" else "of your choice from it" }}.
  look-at-hand: {text: Look at your opponent’s hand.}
  look-at-deck:
    params: {cards: {kind: integer, min: 2}}
    text: Look at the top **{{ cards }}** cards of the deck. Keep their order.
  search: {text: "Search the deck for **any card** and put it in your hand. Then shuffle."}
  take-control: {text: "Take control of an opposing **Character**: not a Main Character, nor one marked for the other side."}
  revive: {text: "Put a discarded **Character** into play as yours, unless it is marked for the other side."}
  send-back: {text: "Return a **Character** in play to its controller’s hand: not a Main Character."}
  dismiss: {text: "Your opponent discards one of their **Characters** in play: not their Main Character."}
  cure: {text: Discard one **Ailment** in play.}
  cure-each-turn: {text: "In each of your End Phases, you may discard one **Ailment** in play."}
  strip: {text: Discard one **Modifier** or **Ailment** in play.}
  no-chase:
    params: {who: {kind: choice, of: [opponent, westley, humperdinck], default: opponent}}
    text: |-
      {{ "Your opponent" if who == "opponent" else who | title }} **cannot Chase** this turn.
      *Play as {{ "their" if who == "opponent" else "his" }} Chase starts.*
  no-fight-cards: {text: Your opponent can play **no more Fight cards** in this fight.}
  set-fight:
    params: {to: {kind: choice, of: [wits, strength, sword]}}
    text: "This is a **{{ to | title }}** fight.\n*Play before the type die. The first such card stands.*"
  cancel-bonus: {text: One Character **loses the bonus** printed on it for this fight.}
  reroll: {text: "Play just after any roll: it is **rolled again**."}
  take-buttercup: {text: Take control of **Buttercup**.}
  delayed-win: {text: "Leave this face up. At the end of your next turn, you **win** if you control Buttercup."}
  hand-limit:
    params: {add: {kind: integer, min: 1}}
    text: "**{{ add | signed }}** to your hand limit (keep {{ keep + add }})."
  main-only:
    text: >-
      Attach to {% if "ailment" in card.types %}the opposing **Main Character**
      {%- elif card.side == "both" %}your **Main Character**
      {%- else %}**{{ card.side | title }}**{% endif %} only.

decks:
  main:
    name: Quest Deck
    cards:
      # Main Characters
      - {name: Prince Humperdinck, type: main-character, side: humperdinck, species: human, icon: crown, effects: [bonus: {add: 1, to: [chase, strength]}]}
      - {name: Westley, type: main-character, side: westley, species: human, icon: domino-mask, effects: [bonus: {add: 1, to: [wits, sword]}]}

      # Characters
      - {name: King Lotharon, type: character, side: both, species: human, icon: old-king, effects: [bonus: {add: 1, to: escape}]}
      - {name: Count Rugen, type: character, side: humperdinck, species: human, icon: gloves, effects: [bonus: {add: 1, to: [escape, sword]}]}
      - {name: Vizzini the Sicilian, type: character, side: humperdinck, species: human, icon: pouring-chalice, effects: [bonus: {add: 2, to: wits}]}
      - {name: Brute Squad, type: character, side: humperdinck, species: human, icon: bully-minion, effects: [bonus: {add: 1, to: strength}]}
      - {name: Fezzik the Giant, type: character, side: both, species: human, icon: giant, effects: [bonus: {add: 2, to: strength}]}
      - {name: Guards, type: character, side: humperdinck, species: human, icon: guards, effects: [bonus: {add: 1, to: sword}]}
      - {name: Hirelings, type: character, side: humperdinck, species: human, icon: hooded-figure, effects: [bonus: {add: 1, to: sword}]}
      - {name: Inigo the Spaniard, type: character, side: both, species: human, icon: fencer, effects: [bonus: {add: 2, to: sword}]}
      - {name: Miracle Max, type: character, side: both, species: human, icon: wizard-face, effects: [cure-each-turn]}
      - {name: ROUS, type: character, side: both, species: animal, icon: rat, effects: [bonus: {add: 1, to: strength}], flavor: Rodents of Unusual Size}
      - {name: The Sucking Squid, type: character, side: both, species: animal, icon: giant-squid, effects: [bonus: {add: 1, to: strength}]}
      - {name: Shrieking Tarantula, type: character, side: both, species: animal, icon: hanging-spider, effects: [bonus: {add: 1, to: strength}]}
      - {name: Blood Eagle, type: character, side: both, species: animal, icon: eagle-head, effects: [bonus: {add: 1, to: strength}]}
      - {name: King Bats, type: character, side: both, species: animal, icon: moon-bats, effects: [bonus: {add: 1, to: strength}]}

      # Modifiers
      - {name: Equestrian Skill, type: modifier, side: both, icon: saddle, effects: [bonus: {add: 1, to: escape}]}
      - {name: Trained Mind, type: modifier, side: both, icon: meditation, effects: [bonus: {add: 1, to: wits}]}
      - {name: Dizzying Intellect, type: modifier, side: both, icon: brain, effects: [bonus: {add: 1, to: wits}]}
      - {name: Iocane Immunity, type: modifier, side: both, icon: poison-bottle, effects: [bonus: {add: 1, to: wits}]}
      - {name: Cunning, type: modifier, side: both, icon: fox-head, effects: [bonus: {add: 1, to: wits}]}
      - {name: Tireless, type: modifier, side: both, icon: strong, effects: [bonus: {add: 1, to: strength}]}
      - {name: Six Fingered Blade, type: modifier, side: both, icon: diamond-hilt, effects: [bonus: {add: 1, to: sword}], flavor: An Item. It plays like any Modifier.}
      - {name: Master Swordsman, type: modifier, side: both, icon: swordman, effects: [bonus: {add: 1, to: sword}]}
      - {name: Man of Action, type: modifier, side: both, icon: ninja-heroic-stance, effects: [bonus: {add: 1, to: sword}]}
      - {name: Dread Pirate Roberts, type: modifier, side: westley, icon: pirate-flag, effects: [bonus: {add: 1, to: all}, main-only]}
      - {name: Revenge, type: modifier, side: both, icon: bloody-sword, effects: [hand-limit: {add: 1}, main-only]}

      # Ailments
      - {name: Tortured, type: ailment, side: humperdinck, icon: imprisoned, effects: [bonus: {add: -1, to: all}]}
      - {name: Mortal Wound, type: ailment, side: both, icon: pierced-body, effects: [bonus: {add: -1, to: all}]}
      - {name: Drunk, type: ailment, side: both, icon: brandy-bottle, effects: [bonus: {add: -1, to: all}]}
      - {name: Stomach Pains, type: ailment, side: both, icon: stomach, effects: [bonus: {add: -1, to: all}]}
      - {name: Broken Heart, type: ailment, side: both, icon: broken-heart, effects: [bonus: {add: -1, to: all}]}
      - {name: Humiliation, type: ailment, side: both, icon: kneeling, effects: [bonus: {add: -1, to: all}]}

      # Obstacles
      - {name: Cliffs of Insanity, type: obstacle, side: both, icon: sea-cliff, effects: [bonus: {add: 1, to: strength}]}
      - {name: Fire Swamp, type: obstacle, side: both, icon: burning-forest, effects: [bonus: {add: 1, to: strength}]}
      - {name: Snow Sand, type: obstacle, side: both, icon: quicksand, effects: [bonus: {add: 1, to: strength}]}

      # Travel
      - {name: Well Known, type: travel, side: both, icon: wanted-reward, effects: [bonus: {add: 2, to: chase}]}
      - {name: Trapped in Ravine, type: travel, side: both, icon: valley, effects: [bonus: {add: 2, to: chase}]}
      - {name: Expert Tracker, type: travel, side: humperdinck, icon: deer-track, effects: [bonus: {add: 3, to: chase}]}
      - {name: Expert Hunter, type: travel, side: humperdinck, icon: hunting-horn, effects: [bonus: {add: 3, to: chase}]}
      - {name: Read Foot Prints, type: travel, side: humperdinck, icon: boot-prints, effects: [bonus: {add: 3, to: chase}]}
      - {name: Armada, type: travel, side: humperdinck, icon: trireme, effects: [bonus: {add: 3, to: chase}]}
      - {name: Long Journey, type: travel, side: both, icon: mountain-road, effects: [bonus: {add: 1, to: [chase, escape]}, draw: {cards: 1}]}
      - {name: Castle Halls, type: travel, side: both, icon: lit-candelabra, effects: [bonus: {add: 1, to: [chase, escape]}, draw: {cards: 1}]}
      - {name: Sailing Ship, type: travel, side: both, icon: caravel, effects: [bonus: {add: 2, to: [chase, escape]}]}
      - {name: Swift Boat, type: travel, side: both, icon: sailboat, effects: [bonus: {add: 2, to: [chase, escape]}]}
      - {name: Climb, type: travel, side: both, icon: mountain-climbing, effects: [bonus: {add: 2, to: [chase, escape]}]}
      - {name: Full Sail, type: travel, side: both, icon: shooner-sailboat, effects: [bonus: {add: 2, to: [chase, escape]}]}
      - {name: Cross the Channel, type: travel, side: both, icon: boat-horizon, effects: [bonus: {add: 2, to: [chase, escape]}]}
      - {name: Splendid Black Horse, type: travel, side: both, icon: cloaked-figure-on-horseback, effects: [bonus: {add: 3, to: [chase, escape]}]}
      - {name: Shark Infested Waters, type: travel, side: both, icon: shark-fin, effects: [bonus: {add: 3, to: [chase, escape]}]}
      - {name: 4 White Horses, type: travel, side: both, icon: horse-head, effects: [bonus: {add: 4, to: [chase, escape]}]}
      - {name: Guilder Frontier, type: travel, side: both, icon: river, effects: [bonus: {add: 4, to: [chase, escape]}]}
      - {name: Cut Rope, type: travel, side: both, icon: bowie-knife, effects: [bonus: {add: 2, to: escape}]}
      - {name: Jump, type: travel, side: westley, icon: jump-across, effects: [bonus: {add: 3, to: escape}]}
      - {name: Storm, type: travel, side: both, icon: lightning-storm, effects: [bonus: {add: 3, to: escape}]}
      - {name: Night, type: travel, side: both, icon: night-sky, effects: [bonus: {add: 3, to: escape}]}
      - {name: Castle Walls, type: travel, side: humperdinck, icon: defensive-wall, effects: [bonus: {add: 3, to: escape}]}
      - {name: Fog, type: travel, side: both, icon: fog, effects: [bonus: {add: 3, to: escape}]}
      - {name: Run all Night, type: travel, side: westley, icon: run, effects: [bonus: {add: 3, to: escape}]}
      - {name: Great Ship Revenge, type: travel, side: westley, icon: galleon, effects: [bonus: {add: 3, to: escape}]}
      - {name: Turn & Run, type: travel, side: both, icon: sprint, effects: [bonus: {add: 3, to: escape}]}
      - {name: Imprisoned, type: travel, side: humperdinck, icon: prisoner, effects: [no-chase: {who: westley}]}

      # Fight
      - {name: Assassin, type: fight, side: humperdinck, icon: hooded-assassin, effects: [bonus: {add: 2, to: wits}]}
      - {name: Quick Wit, type: fight, side: both, icon: candle-light, effects: [bonus: {add: 2, to: wits}]}
      - {name: Ideal Plan, type: fight, side: both, icon: scroll-quill, effects: [bonus: {add: 2, to: wits}]}
      - {name: Conceited Opponent, type: fight, side: both, icon: mirror-mirror, effects: [bonus: {add: 2, to: wits}]}
      - {name: To the Pain, type: fight, side: westley, icon: pointy-sword, effects: [bonus: {add: 3, to: wits}]}
      - {name: Classic Blunder, type: fight, side: both, icon: dunce-cap, effects: [bonus: {add: 3, to: wits}]}
      - {name: Threats, type: fight, side: both, icon: shouting, effects: [bonus: {add: 3, to: wits}]}
      - {name: Big Rock, type: fight, side: both, icon: rock, effects: [bonus: {add: 2, to: strength}]}
      - {name: Crowd Fighting Tactics, type: fight, side: both, icon: dark-squad, effects: [bonus: {add: 2, to: strength}]}
      - {name: Great Will, type: fight, side: both, icon: mailed-fist, effects: [bonus: {add: 3, to: strength}]}
      - {name: Squeeze, type: fight, side: both, icon: fist, effects: [bonus: {add: 3, to: strength}]}
      - {name: Choke Hold, type: fight, side: both, icon: biceps, effects: [bonus: {add: 4, to: strength}]}
      - {name: Siege, type: fight, side: westley, icon: siege-tower, effects: [bonus: {add: 2, to: sword}]}
      - {name: Agrippa Defense, type: fight, side: both, icon: sword-break, effects: [bonus: {add: 2, to: sword}]}
      - {name: Capo Ferro, type: fight, side: both, icon: sword-brandish, effects: [bonus: {add: 2, to: sword}]}
      - {name: Difficult Terrain, type: fight, side: both, icon: stone-pile, effects: [bonus: {add: 3, to: sword}]}
      - {name: Pirates, type: fight, side: westley, icon: pirate-captain, effects: [bonus: {add: 3, to: sword}]}
      - {name: Florinese Dagger, type: fight, side: both, icon: broad-dagger, effects: [bonus: {add: 3, to: sword}]}
      - {name: Prepare to Die, type: fight, side: both, icon: crossed-sabres, effects: [bonus: {add: 4, to: sword}, draw: {cards: 1, who: opponent-may}]}
      - {name: Surprisingly Quick, type: fight, side: both, icon: wingfoot, effects: [bonus: {add: 1, to: fight}]}
      - {name: Capture, type: fight, side: humperdinck, icon: fishing-net, effects: [bonus: {add: 1, to: fight}]}
      - {name: Find Weakness, type: fight, side: both, icon: cracked-shield, effects: [bonus: {add: 1, to: fight}]}
      - {name: Trap, type: fight, side: both, icon: wolf-trap, effects: [bonus: {add: 2, to: fight, whose: non-active}]}
      - {name: Brilliant Plan, type: fight, side: westley, icon: treasure-map, effects: [bonus: {add: 2, to: fight, whose: active}]}
      - {name: Blood Frenzy, type: fight, side: both, icon: bestial-fangs, effects: [bonus: {add: 2, to: fight, whose: animal}]}
      - {name: Perilous, type: fight, side: both, icon: falling-rocks, effects: [bonus: {add: 2, to: fight, whose: obstacle}]}
      - {name: Fear, type: fight, side: both, icon: terror, effects: [cancel-bonus]}
      - {name: Panic, type: fight, side: both, icon: paranoia, effects: [no-fight-cards]}

      # Events that change a roll or a fight
      - {name: Ultimate Suffering, type: event, side: both, icon: screaming, effects: [bonus: {add: 3, to: chase}]}
      - {name: Break Down Door, type: event, side: both, icon: siege-ram, effects: [bonus: {add: 3, to: chase}]}
      - {name: Holocaust Cloak, type: event, side: both, icon: fire-silhouette, effects: [bonus: {add: 2, to: [wits, strength]}]}
      - {name: Wheelbarrow, type: event, side: both, icon: wheelbarrow, effects: [bonus: {add: 2, to: [wits, sword]}]}
      - {name: Surprise, type: event, side: both, icon: bright-explosion, effects: [bonus: {add: 2, to: [strength, sword]}]}
      - {name: Rope or Vines, type: event, side: both, icon: rope-coil, effects: [bonus: {add: 3, to: fight, against: obstacle}]}
      - {name: Know Beasts, type: event, side: both, icon: paw-print, effects: [bonus: {add: 3, to: fight, against: animal}]}
      - {name: Disaster, type: event, side: both, icon: ship-wreck, effects: [bonus: {add: -3, to: all, whose: opponent}]}
      - {name: Courage, type: event, side: westley, icon: lion, effects: [bonus: {add: 1, to: all}]}
      - {name: Great Absence, type: event, side: both, icon: empty-hourglass, effects: [no-chase]}
      - {name: Zoo of Death, type: event, side: westley, icon: cage, effects: [no-chase: {who: humperdinck}]}
      - {name: Festivals, type: event, side: westley, icon: party-flags, effects: [no-chase: {who: humperdinck}]}
      - {name: Fate, type: event, side: both, icon: rolling-dices, effects: [reroll]}
      - {name: Strength Contest, type: event, side: both, icon: weight-lifting-up, effects: [set-fight: {to: strength}]}
      - {name: Duel, type: event, side: both, icon: sabers-choc, effects: [set-fight: {to: sword}]}
      - {name: Battle of Wits, type: event, side: both, icon: jeweled-chalice, effects: [set-fight: {to: wits}]}

      # Events that draw cards
      - {name: Inconceivable, type: event, side: both, icon: surprised, effects: [draw: {cards: 2, buttercup: not-held}]}
      - {name: Fork in the Road, type: event, side: both, icon: direction-signs, effects: [draw: {cards: 2, who: chosen}, discard: {cards: 3, who: chosen}]}
      - {name: Coincidence, type: event, side: both, icon: coinflip, effects: [draw: {cards: 2}]}
      - {name: Greatest Kiss, type: event, side: westley, icon: lips, effects: [draw: {cards: 3, buttercup: held}]}
      - {name: Empty Promises, type: event, side: humperdinck, icon: liar, effects: [draw: {cards: 3, buttercup: held}]}
      - {name: As You Wish, type: event, side: westley, icon: rose, effects: [draw: {cards: 3, buttercup: held}]}
      - {name: True Love, type: event, side: westley, icon: crowned-heart, effects: [draw: {cards: 3, buttercup: not-held}]}
      - {name: Start War, type: event, side: humperdinck, icon: knight-banner, effects: [draw: {cards: 3, buttercup: not-held}]}
      - {name: Good Sportsmanship, type: event, side: both, icon: high-five, effects: [draw: {cards: 3, who: both}]}
      - {name: Empty the Forest, type: event, side: humperdinck, icon: forest, effects: [look-at-deck: {cards: 10}]}
      - {name: Oracle, type: event, side: both, icon: crystal-ball, effects: [look-at-deck: {cards: 10}]}
      - {name: Destiny, type: event, side: westley, icon: polar-star, effects: [search]}

      # Events that reach into a hand
      - {name: Desperation, type: event, side: both, icon: despair, effects: [discard-hand, draw: {cards: 3}]}
      - {name: Impasse, type: event, side: both, icon: face-to-face, effects: [discard-hand: {who: both}]}
      - {name: Taunting, type: event, side: both, icon: jester-hat, effects: [discard: {cards: 2}]}
      - {name: Mistaken Identity, type: event, side: both, icon: duality-mask, effects: [discard: {cards: 2}]}
      - {name: The Man in Black, type: event, side: westley, icon: cowled, effects: [discard: {cards: 2}]}
      - {name: Terrible News, type: event, side: humperdinck, icon: stabbed-note, effects: [discard: {cards: 2}]}
      - {name: Spoil his Plans, type: event, side: westley, icon: burning-book, effects: [discard: {cards: 3}]}
      - {name: Mind Reading, type: event, side: both, icon: telepathy, effects: [look-at-hand]}
      - {name: Logical Explanation, type: event, side: both, icon: philosopher-bust, effects: [look-at-hand]}
      - {name: Tragic Flaw, type: event, side: both, icon: achilles-heel, effects: [look-at-hand, steal: {cards: 1, pick: chosen}]}
      - {name: Life isn’t Fair, type: event, side: both, icon: injustice, effects: [steal: {cards: 2, pick: random}]}

      # Events that move Characters and their attachments
      - {name: Long Painful Recovery, type: event, side: both, icon: person-in-bed, effects: [cure]}
      - {name: Nursed Back to Health, type: event, side: both, icon: health-potion, effects: [cure]}
      - {name: Theatrics, type: event, side: both, icon: drama-masks, effects: [dismiss]}
      - {name: Wounded, type: event, side: both, icon: arm-sling, effects: [revive]}
      - {name: Befriend in Defeat, type: event, side: westley, icon: shaking-hands, effects: [revive]}
      - {name: Reunited, type: event, side: westley, icon: lovers, effects: [revive]}
      - {name: Resurrection Pill, type: event, side: both, icon: pestle-mortar, effects: [revive]}
      - {name: Thieves Quarter, type: event, side: both, icon: robber, effects: [send-back]}
      - {name: Back to the Beginning, type: event, side: both, icon: backward-time, effects: [send-back]}
      - {name: Fatigue, type: event, side: both, icon: tired-eye, effects: [strip]}
      - {name: Betrayal, type: event, side: humperdinck, icon: backstab, effects: [take-control]}
      - {name: Friendship, type: event, side: westley, icon: three-friends, effects: [take-control]}

      # Events that win Buttercup
      - {name: Wedding Date, type: event, side: humperdinck, icon: linked-rings, effects: [delayed-win]}
      - {name: Murder Plot, type: event, side: humperdinck, icon: cloak-dagger, effects: [delayed-win]}
      - {name: Kidnapping, type: event, side: humperdinck, icon: lasso, effects: [take-buttercup]}

    expect:
      - {count: 145}
      - {where: {type: main-character}, count: 2}
      - {where: {type: character}, count: 14}
      - {where: {type: modifier}, count: 11}
      - {where: {type: ailment}, count: 6}
      - {where: {type: obstacle}, count: 3}
      - {where: {type: travel}, count: 27}
      - {where: {type: fight}, count: 28}
      - {where: {type: event}, count: 54}
      - {where: {side: both}, count: 101}
      - {where: {side: westley}, count: 21}
      - {where: {side: humperdinck}, count: 23}
      - {where: {type: main-character, side: westley}, count: 1}
      - {where: {type: main-character, side: humperdinck}, count: 1}
      - {where: {species: human}, count: 11}
      - {where: {species: animal}, count: 5}

  reference:
    name: Turn Summary
    cards:
      - name: Your Turn
        count: 2
        icon: open-book
        text: |-
          **1. Fate.** Draw {{ draw }} cards. With Buttercup, skip steps 2 to 4.
          **2. Recruit.** Play Characters. Attach Modifiers to your Humans and Ailments to opposing ones.
          **3. Chase.** If you wish, roll {{ dice }} dice + Chase against {{ dice }} dice + Escape. Beat it, or go to step 5.
          **4. Contest.** See the other side.
          **5. End.** Discard down to {{ keep }} cards. With Buttercup, take a Turn Counter.
          **Events** can come between steps 1 and 5, even with Buttercup.
          **You win** with {{ turns }} Turn Counters, by beating the opposing Main Character, or by having Buttercup as the deck runs out.
        back:
          name: The Contest
          icon: sword-clash
          text: |-
            **1. Type.** One die: **Wits** on 1–{{ wits_to }}, **Strength** on {{ strength_from }}–{{ strength_to }}, **Sword** on {{ sword_from }}–6.
            **2. Fighters.** The active player picks a Human. The other picks any Character or, unless it is a Sword fight, an Obstacle from the hand.
            **3. Cards.** Play in turn, active player first, until both pass. With your Animal, play only Blood Frenzy; with your Obstacle, only Perilous.
            **4. Roll** {{ dice }} dice + your fighter’s bonuses + cards played. Flip a coin for a tie.
            **5. Result.** The winner has Buttercup; the loser returns all Turn Counters. Discard the losing fighter, and any Obstacle.

# With no bonuses on either side. The rulebook asks about each lead.
rolls:
  chase: {roll: "{{ dice }}d6", against: "{{ dice }}d6"}  # the escaper wins a tie
  fight: {roll: "{{ dice }}d6", against: "{{ dice }}d6"}  # a coin settles a tie

tokens:
  - {name: Buttercup, count: 1, size: 55mm, icon: tiara, color: "#7a1f3d"}
  - {name: Turn Counter, text: Turn, count: turns, size: 30mm, icon: rose, color: "#265c94"}

box:
  color: "#5c1a31"
  text: Prince Humperdinck has Buttercup, and Westley has come back for her. Give chase, and fight with wits, strength or sword.
