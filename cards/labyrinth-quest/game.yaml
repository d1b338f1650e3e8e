format: 1
title: Labyrinth Quest
designer: Lloyd Krassner
players: 2
time: 15-20 min
ages: 8+
notice: A free fan game by Lloyd Krassner (Warpspawn). Labyrinth belongs to its owners. Not for sale.

values:
  goal: 7  # the beads that win
  hand: 7
  sarah_swaps: 4  # the most cards that each side swaps in a Memory Phase
  king_swaps: 4
  fair_swaps: 1  # the Goblin King's, in the fairer variant
  weak: 4  # no rule: the bots in play.py swap melded cards of this Strength or less

theme:
  template: look.yaml
  icon: maze
  fonts: {title: macondo, body: source-sans-3, label: source-sans-3}
  palette: {ink: "#17151f", paper: "#f3f0e4", accent: "#1d5c4a", gold: "#e3bd5b", frame: "#17151f"}

types:
  companion: {name: Companion, color: "#2c7038", icon: plain-person, text: Friends on the way}
  help: {name: Help, color: "#1c6396", icon: plain-key, text: Wits and good luck}
  action: {name: Action, color: "#a8500e", icon: plain-bolt, text: Brave deeds}
  location: {name: Location, color: "#77622a", icon: plain-tower, text: Parts of his maze}
  foe: {name: Foe, color: "#9e2433", icon: plain-horns, text: His creatures}
  trick: {name: Trick, color: "#613c9e", icon: plain-moon, text: Spells and lies}

fields:
  strength: {kind: integer, min: 3, max: 7}

# The front of the Turn Summary, worded from the values and the contest.
effects:
  turn-summary:
    text: |-
      {% set ties = {"sarah": "Sarah wins ties.", "goblin-king": "The Goblin King wins ties."} %}
      **1. Magic.** Fill your hand to {{ hand }} cards from your own deck.
      **2. Memory.** Once, discard up to {{ sarah_swaps }} {{ "card" | plural(sarah_swaps) }}{{ "" if king_swaps == sarah_swaps else " (the Goblin King: " ~ king_swaps ~ ")" }}, then draw as many.
      **3. Meld.** Lay your meld face down; show both together. The higher total Strength wins a bead. {{ ties.get(game.contests.hand.ties, "Nobody wins a tie.") }}
      **4. Mettle.** Discard the melds. Keep the rest of your hand.
      **You win** with {{ goal }} {{ "bead" | plural(goal) }}.

decks:
  sarah:
    name: Sarah
    color: "#17493c"
    icon: maze
    cards:
      # Companions
      - {name: Sarah, type: companion, strength: 7, icon: woman-elf-face}
      - {name: Hoggle, type: companion, strength: 7, icon: bad-gnome}
      - {name: Ludo, type: companion, strength: 6, icon: sasquatch}
      - {name: Grumpy Dwarf, type: companion, strength: 6, icon: dwarf-face}
      - {name: Sir Didymus, type: companion, strength: 5, icon: fox}
      - {name: Gentle Giant, type: companion, strength: 5, icon: muscle-up}
      - {name: Good Companions, type: companion, strength: 5, icon: three-friends}
      - {name: Ambrosius, type: companion, strength: 4, icon: sitting-dog}
      - {name: Fox Knight, type: companion, strength: 4, icon: fox-head}
      - {name: Army of Stones, type: companion, strength: 4, icon: rock-golem}
      - {name: The Wiseman, type: companion, strength: 3, icon: wizard-face}
      - {name: Worm, type: companion, strength: 3, icon: earth-worm}
      - {name: Helping Hands, type: companion, strength: 3, icon: open-palm}

      # Help
      - {name: Cleverness, type: help, strength: 7, icon: light-bulb}
      - {name: The Right Question, type: help, strength: 7, icon: uncertainty}
      - {name: Easy as Cake, type: help, strength: 6, icon: cake-slice}
      - {name: The Right Door, type: help, strength: 6, icon: wooden-door}
      - {name: Outsmart, type: help, strength: 6, icon: chess-knight}
      - {name: Realization, type: help, strength: 5, icon: enlightenment}
      - {name: Determination, type: help, strength: 5, icon: fist}
      - {name: Show the Way, type: help, strength: 5, icon: direction-sign}
      - {name: Remember Toby, type: help, strength: 4, icon: baby-face}
      - {name: Words of Power, type: help, strength: 4, icon: spell-book}
      - {name: Remember Poem, type: help, strength: 4, icon: book-cover}
      - {name: Three Way Door, type: help, strength: 3, icon: triple-gate}
      - {name: Rope, type: help, strength: 3, icon: rope-coil}
      - {name: Summon Stones, type: help, strength: 3, icon: falling-rocks}

      # Actions
      - {name: Narrow Escape, type: action, strength: 7, icon: exit-door}
      - {name: Quick Thinking, type: action, strength: 7, icon: brainstorm}
      - {name: Run, type: action, strength: 6, icon: run}
      - {name: Fight, type: action, strength: 6, icon: punch}
      - {name: Flee, type: action, strength: 6, icon: wingfoot}
      - {name: Hide, type: action, strength: 5, icon: hidden}
      - {name: Venture Forth, type: action, strength: 5, icon: journey}
      - {name: Wake Up, type: action, strength: 5, icon: alarm-clock}
      - {name: Battle of Might, type: action, strength: 4, icon: biceps}
      - {name: Battle of Wits, type: action, strength: 4, icon: brain}
      - {name: Climb, type: action, strength: 4, icon: mountain-climbing}
      - {name: Duel, type: action, strength: 3, icon: sword-clash}
      - {name: Chase, type: action, strength: 3, icon: footsteps}
      - {name: Search, type: action, strength: 3, icon: magnifying-glass}

      # Duals
      - {name: Friendship, type: [help, companion], strength: 3, icon: shaking-hands}
      - {name: Courage, type: [help, companion], strength: 3, icon: lion}
      - {name: Rescue, type: [help, action], strength: 3, icon: breaking-chain}
      - {name: Bribe, type: [help, action], strength: 3, icon: gem-necklace}

    expect:
      - {count: 45}
      - {where: {strength: {min: 3, max: 7}}, count: 45}
      - {sum: strength, total: 210}
      # A dual counts under both its types, so these add up to 45 + 4.
      - {where: {type: companion}, count: 15}
      - {where: {type: help}, count: 18}
      - {where: {type: action}, count: 16}
      - {where: {type: [location, foe, trick]}, count: 0}

  goblin-king:
    name: Goblin King
    color: "#2e1c52"
    icon: barn-owl
    cards:
      # Locations
      - {name: Bog of Eternal Stench, type: location, strength: 7, icon: swamp}
      - {name: Great Maze, type: location, strength: 7, icon: maze}
      - {name: Oubliette, type: location, strength: 6, icon: hole-ladder}
      - {name: Junkyard, type: location, strength: 6, icon: broken-pottery}
      - {name: Tunnels, type: location, strength: 5, icon: dungeon-gate}
      - {name: Endless Corridor, type: location, strength: 5, icon: horizon-road}
      - {name: Masquerade Ball, type: location, strength: 5, icon: carnival-mask}
      - {name: City Walls, type: location, strength: 4, icon: defensive-wall}
      - {name: Garden Paths, type: location, strength: 4, icon: stone-path}
      - {name: Goblin City, type: location, strength: 4, icon: medieval-village-01}
      - {name: The Castle, type: location, strength: 3, icon: castle}
      - {name: Floating Ruins, type: location, strength: 3, icon: castle-ruins}

      # Foes
      - {name: Jareth, type: foe, strength: 7, icon: vampire-cape}
      - {name: The Goblin King, type: foe, strength: 7, icon: throne-king}
      - {name: Junk Lady, type: foe, strength: 7, icon: witch-face}
      - {name: Tunnel Cleaners, type: foe, strength: 6, icon: spinning-blades}
      - {name: Fire Gang Game, type: foe, strength: 6, icon: ifrit}
      - {name: Metal Gate Guardian, type: foe, strength: 6, icon: metal-golem-head}
      - {name: Knights & Knaves, type: foe, strength: 5, icon: guards}
      - {name: Goblin Knights, type: foe, strength: 5, icon: mounted-knight}
      - {name: Masked Dancers, type: foe, strength: 5, icon: duality-mask}
      - {name: Barn Owl, type: foe, strength: 4, icon: barn-owl}
      - {name: Goblin Guards, type: foe, strength: 4, icon: goblin-head}
      - {name: Goblin Cannons, type: foe, strength: 4, icon: cannon}
      - {name: Goblin Brigade, type: foe, strength: 4, icon: evil-minion}
      - {name: False Alarm Statues, type: foe, strength: 3, icon: moai}
      - {name: Bothersome Brownies, type: foe, strength: 3, icon: goblin}
      - {name: Biting Faeries, type: foe, strength: 3, icon: fairy}

      # Tricks
      - {name: Treachery, type: trick, strength: 7, icon: backstab}
      - {name: Turn Time Forward, type: trick, strength: 7, icon: extra-time}
      - {name: Change the Rules, type: trick, strength: 7, icon: rule-book}
      - {name: Forget, type: trick, strength: 6, icon: brain-dump}
      - {name: Poisoned Peach, type: trick, strength: 6, icon: peach}
      - {name: Certain Death, type: trick, strength: 6, icon: grim-reaper}
      - {name: Enchantment, type: trick, strength: 5, icon: fairy-wand}
      - {name: Illusions, type: trick, strength: 5, icon: mirror-mirror}
      - {name: Invisible Passage, type: trick, strength: 5, icon: secret-door}
      - {name: Riddle, type: trick, strength: 4, icon: greek-sphinx}
      - {name: Appeal to Give Up, type: trick, strength: 4, icon: flying-flag}
      - {name: Logic Puzzle, type: trick, strength: 4, icon: puzzle}
      - {name: Just Out of Reach, type: trick, strength: 4, icon: shadow-grasp}
      - {name: Threats, type: trick, strength: 3, icon: snake}
      - {name: Distraction, type: trick, strength: 3, icon: juggler}
      - {name: Change Marks, type: trick, strength: 3, icon: misdirection}
      - {name: Offer Magical Gift, type: trick, strength: 3, icon: crystal-ball}

      # Duals
      - {name: Door Knockers, type: [foe, trick], strength: 3, icon: door-ring-handle}
      - {name: Impossible Stairways, type: [location, trick], strength: 3, icon: moebius-triangle}
      - {name: Bridge Guardian, type: [location, foe], strength: 3, icon: stone-bridge}
      - {name: Transformation, type: [foe, trick], strength: 3, icon: frog-prince}

    expect:
      - {count: 49}
      - {where: {strength: {min: 3, max: 7}}, count: 49}
      - {sum: strength, total: 232}
      # A dual counts under both its types, so these add up to 49 + 4.
      - {where: {type: location}, count: 14}
      - {where: {type: foe}, count: 19}
      - {where: {type: trick}, count: 20}
      - {where: {type: [companion, help, action]}, count: 0}

  reference:
    name: Turn Summary
    cards:
      - name: Each Turn
        count: 2
        icon: sands-of-time
        effects: turn-summary
        back:
          name: Your Meld
          icon: poker-hand
          text: A dual fills one place, as either of its types.  # look.yaml adds the melds’ limits

melds:
  sarah:
    name: Sarah
    deck: sarah
    hand: hand
    redraw: sarah_swaps
    slots: {companion: 2, help: 2, action: 2}
    score: {sum: strength}
    expect: {mean_score: {min: 26, max: 27}}
  goblin-king:
    name: Goblin King
    deck: goblin-king
    hand: hand
    redraw: king_swaps
    slots: {location: 1, foe: 3, trick: 3}
    score: {sum: strength}
    expect: {mean_score: {min: 27.5, max: 28.5}}

contests:
  hand:
    name: Turn
    between: [sarah, goblin-king]
    ties: goblin-king
    first_to: goal
    # Sarah's chances, were every turn freshly dealt with no swaps. The game
    # leans to the Goblin King as its designer wrote it.
    expect: {win: {min: 34%, max: 40%}, tie: {min: 5%, max: 8%}, match: {min: 12%, max: 21%}}

# play.py plays these, as whole games: unmelded cards stay in hand, and the decks run down.
playtest:
  seats: [Sarah, Goblin King]
  runs:
    written: {expect: {wins: {Sarah: {min: 5%, max: 12%}}, turns: {max: 12}}}
    fair: {set: {king_swaps: fair_swaps}, expect: {wins: {Sarah: {min: 43%, max: 55%}}}}

tokens:
  - {name: Bead, text: Turn won, count: 2 * goal - 1, size: 30mm, icon: crystal-ball, color: "#2e1c52"}

box:
  text: The Goblin King has carried off Sarah’s baby brother. Gather her friends or his creatures, and lay down the stronger meld.
