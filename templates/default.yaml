# The look of a game that names no template. The other shipped templates extend it.
format: 1

fonts: {title: alegreya, body: source-sans-3, label: source-sans-3}

palette:
  ink: "#211c1a"
  paper: "#fbf7ec"
  frame: "#211d24"
  accent: "#27496d"
  gold: "#d9b04a"

vars:
  # The card's main colour, and its second type's.
  color: "{{ types[0].color if types else deck.color }}"
  second_color: "{{ types[1].color if types[1:] else none }}"
  ground: "{{ 'white' if low_ink else palette.paper }}"
  outline: "{{ color | readable('white', 3) }}"
  on_color: "{{ '#fbf7ec' | readable(color, 3) }}"
  type_icon: "{{ types[0].icon if types else 'plain-spark' }}"
  emblem: "{{ card.icon or icon_for(card.name) or type_icon }}"
  # A plain symbol is too bare to be the picture, so it is set in a medallion.
  medalled: "{{ emblem[:6] == 'plain-' and not card.art }}"
  # The corner shows a number: the first with one of these names, or the deck's only one.
  corner_names: [cost, strength, value, power, rank, level, points]
  numbers: >-
    {{ deck.fields | selectattr('kind', 'eq', 'integer') | map(attribute='id')
    | reject('in', ['id', 'no', 'nr', 'card_id']) | list }}
  corner_field: >-
    {{ numbers | select('in', corner_names) | first | default(numbers[0] if numbers | length == 1 else none) }}
  corner_number: >-
    {{ fields | selectattr('id', 'eq', corner_field) | map(attribute='value')
    | select('lt', 100) | select('gt', -10) | first | default(none) }}
  numbered: "{{ corner_number is not none }}"
  title_left: "{{ 14 if types or numbered else 6 }}"
  type_words: "{{ types | map(attribute='name') | join('\u00a0· ') }}"
  details: "{{ fields | rejectattr('long') | map(attribute='text') | join(' \u00a0 ') }}"
  long_fields: "{{ fields | selectattr('long') | list }}"
  textless: "{{ not (card.text or card.flavor) }}"
  wordless: "{{ textless and not fields }}"
  # A name as long as a sentence gets more room.
  name_length: "{{ (card.name | length) // 45 }}"
  extra: "{{ [name_length * 8, height * (0.45 if wordless else 0.2)] | min }}"
  art_top: "{{ 15.5 + extra }}"
  # The picture's height. The text takes what it leaves.
  art_height: "{{ (height - (26 if types or not wordless else 20.1) - extra) * art_share }}"
  text_top: "{{ art_top + (art_height + (4.5 if types else 2.5) if art_share else 6.5 if types else 0.5) }}"
  text_size: 3.6u
  text_align: center
  tile_fields: "{{ fields | rejectattr('id', 'eq', corner_field if numbered else none) | list }}"
  tile_has_words: "{{ not textless or tile_fields | length > 0 }}"
  # A token that is much wider than tall has its icon beside its label.
  token_is_wide: "{{ width > height * 1.4 }}"
  # A small tile's back has room for its emblem alone.
  emblem_only: "{{ deck.shape != 'rectangle' and deck.width_mm < 40 }}"

# A card takes the first in which its text shrinks least.
layouts:
  - {if: wordless, art_share: 1}
  - {if: textless, art_share: 0.84}
  - {art_share: 0.64}
  - {art_share: 0.46, text_size: 3.3u}
  - {art_share: 0.28, text_size: 3u, text_align: start}
  - {if: card.art or card.icon, art_share: 0.2, text_size: 7pt, text_align: start}
  - {if: not card.art, art_share: 0, text_size: 3.2u, text_align: start}

front:
  frame: {fill: "{{ palette.frame }}", low_ink: off}
  panel:
    inset: 2.8u
    radius: 2u
    fill: "{{ palette.paper }}"
    low_ink: {fill: none, stroke: "{{ outline }}", stroke_width: 0.25u}
  art:
    if: art_share
    left: 4.6u
    right: 4.6u
    top: "{{ art_top }}u"
    height: "{{ art_height }}u"
    elements:
      ground:
        radius: 1.2u
        clip: true
        low_ink: off
        elements:
          first: {fill: "{{ color }}"}
          second: {if: second_color, path: M100 0V100H0Z, fill: "{{ second_color }}"}
          rays: {pattern: rays, count: 20, color: white, opacity: 0.1}
      icon:
        if: not (card.art or medalled)
        icon: "{{ emblem }}"
        inset: 12%
        color: "{{ on_color }}"
        shadow: "{{ color | mix('black', 0.45) if on_color == '#fbf7ec' else none }}"
        low_ink: {inset: 20%, color: "{{ outline }}", shadow: none}
      medallion:
        if: medalled
        inset: 14%
        square: true
        elements:
          disc:
            shape: circle
            fill: "{{ color | mix('black', 0.3) }}"
            stroke: "{{ palette.gold }}"
            stroke_width: 2%
            low_ink: {fill: none, stroke: "{{ outline }}"}
          symbol:
            icon: "{{ emblem }}"
            inset: 23%
            color: "{{ (on_color if types else palette.gold) | readable(color | mix('black', 0.3), 3) }}"
            low_ink: {inset: 30%, color: "{{ outline }}"}
      picture: {image: "{{ card.art }}", radius: 1.2u}
  title:
    text: "{{ card.name }}"
    markup: false
    left: "{{ title_left }}u"
    right: 5.5u
    top: 3.9u
    height: "10.8u + {{ extra }}u"
    font: title
    bold: true
    size: 5.2u
    leading: 1
  corner:
    left: 4.4u
    top: 4.7u
    width: 9u
    height: 9u
    elements:
      number:
        if: numbered
        elements:
          disc:
            shape: circle
            fill: "{{ palette.frame }}"
            stroke: "{{ palette.gold }}"
            stroke_width: 0.4u
            low_ink: {fill: white, stroke: "{{ palette.ink }}"}
          value:
            text: "{{ corner_number }}"
            font: label
            bold: true
            size: 6u
            color: "{{ 'white' | readable(palette.frame) }}"
            low_ink: {color: "{{ palette.ink }}"}
      types:
        # Only as many as stand beside the picture. The words below name them all.
        each: types[:1 - numbered + (art_height // 9) | int]
        top: "{{ (index + numbered) * 9.6 }}u"
        height: 9u
        elements:
          disc:
            shape: circle
            fill: "{{ item.color }}"
            stroke: "{{ palette.paper }}"
            stroke_width: 0.4u
            low_ink: {fill: white, stroke: "{{ item.color }}"}
          symbol:
            icon: "{{ item.icon }}"
            inset: 19%
            color: "{{ 'white' | readable(item.color, 3) }}"
            low_ink: {color: "{{ item.color | readable('white', 3) }}"}
  type:
    text: "{{ type_words }}"
    markup: false
    left: 6u
    right: 6u
    top: "{{ art_top }}u + {{ art_height or 2.2 }}u - 1.5u - 4pt"
    height: 3u + 8pt
    font: label
    bold: true
    caps: true
    tracking: 0.07
    leading: 1
    size: 2.8u
    color: "{{ 'white' | readable(palette.frame) }}"
    padding: 3u
    radius: 50%
    fill: "{{ palette.frame }}"
    stroke: "{{ palette.paper }}"
    stroke_width: 0.4u
    low_ink: {fill: white, stroke: "{{ outline }}", stroke_width: 0.25u, color: "{{ palette.ink }}"}
  text:
    left: 6u
    right: 6u
    top: "{{ text_top }}u"
    bottom: 5u
    size: "{{ text_size }}"
    align: "{{ text_align }}"
    paragraphs:
      details: {text: "{{ details }}", scale: 0.9, color: "{{ color | readable(ground) }}"}
      rules: {text: "{{ card.text }}"}
      long_fields: {each: long_fields, text: "{{ item.text }}", scale: 0.9}
      flavor:
        text: "{{ card.flavor }}"
        keywords: false
        italic: true
        scale: 0.9
        color: "{{ palette.ink | mix(ground, 0.28) | readable(ground) }}"

# A hexagon or a circle. Its words keep to the middle 42u, which both shapes hold.
tile:
  frame: {fill: "{{ palette.frame }}", low_ink: off}
  body:
    stack: column
    shape: "{{ deck.shape }}"
    inset: 2.6u
    clip: true
    elements:
      art:
        grow: true
        min_height: 8u
        elements:
          ground: {fill: "{{ color }}", low_ink: off}
          rays: {pattern: rays, count: 20, color: white, opacity: 0.1, low_ink: off}
          icon:
            if: not card.art
            icon: "{{ emblem }}"
            inset: 14%
            color: "{{ on_color }}"
            shadow: "{{ color | mix('black', 0.45) if on_color == '#fbf7ec' else none }}"
            low_ink: {inset: 22%, color: "{{ outline }}", shadow: none}
          picture: {if: tile_has_words, image: "{{ card.art }}"}
      heading:
        stack: column
        padding_x: "{{ width / 2 - 23.6 }}u"
        padding_y: 1u
        gap: 0.5u
        fill: "{{ palette.frame }}"
        low_ink: {fill: none, stroke: "{{ outline }}", stroke_width: 0.25u}
        elements:
          title:
            text: "{{ card.name }}"
            markup: false
            font: title
            bold: true
            size: "{{ 6.4 if card.name | length < 15 else 5 }}u"
            min_size: 5pt
            leading: 1
            color: &on_band "{{ palette.ink if low_ink else 'white' | readable(palette.frame) }}"
          type:
            text: "{{ literal(type_words) }}"
            font: label
            bold: true
            caps: true
            tracking: 0.07
            leading: 1
            size: 3.2u
            min_size: 5pt
            color: *on_band
      words:
        stack: column
        padding_x: "{{ width / 2 - 23.6 }}u"
        fill: "{{ palette.paper if tile_has_words else palette.frame }}"
        low_ink: {fill: none}
        elements:
          text:
            if: tile_has_words
            top: 1.2u
            size: 4.4u
            min_size: 5pt
            leading: 1.1
            spacing: 0.15
            paragraphs:
              fields: {each: tile_fields, text: "{{ item.text }}", scale: 0.9}
              rules: {text: "{{ card.text }}"}
              flavor:
                text: "{{ card.flavor }}"
                keywords: false
                italic: true
                scale: 0.9
                color: "{{ palette.ink | mix(ground, 0.28) | readable(ground) }}"
          foot: {height: "{{ height / 2 - 28.6 }}u", fill: none}
  border: {if: low_ink, shape: "{{ deck.shape }}", inset: 2.6u, stroke: "{{ outline }}", stroke_width: 0.25u}
  # A picture with no words beside its name covers the tile, so that tiles join into a map.
  whole_picture:
    if: card.art and not tile_has_words
    elements:
      picture: {image: "{{ card.art }}"}
      name:
        text: "{{ card.name }}"
        markup: false
        width: 40u
        height: 8u
        y: 50% + 22u
        padding: 1.5u
        radius: 50%
        fill: "{{ ground }}"
        font: title
        bold: true
        size: 5u
        min_size: 5pt
        leading: 1
  corner:
    if: numbered
    x: 50% - 29u
    width: 11u
    height: 11u
    elements:
      disc:
        shape: circle
        fill: "{{ palette.frame }}"
        stroke: "{{ palette.gold }}"
        stroke_width: 0.5u
        low_ink: {fill: white, stroke: "{{ palette.ink }}"}
      value:
        text: "{{ corner_number }}"
        inset: 1u
        font: label
        bold: true
        size: 7.5u
        min_size: 4pt
        leading: 0.9
        color: "{{ 'white' | readable(palette.frame) }}"
        low_ink: {color: "{{ palette.ink }}"}
  types:
    each: types[:2]
    x: 50% + 28.5u
    y: "50% + {{ (index - (total - 1) / 2) * 9.6 }}u"
    width: 9u
    height: 9u
    elements:
      disc:
        shape: circle
        fill: "{{ item.color }}"
        stroke: "{{ palette.paper }}"
        stroke_width: 0.5u
        low_ink: {fill: white, stroke: "{{ item.color }}"}
      symbol:
        icon: "{{ item.icon }}"
        inset: 19%
        color: "{{ 'white' | readable(item.color, 3) }}"
        low_ink: {color: "{{ item.color | readable('white', 3) }}"}

back:
  ground: {fill: "{{ deck.color }}", low_ink: off}
  lattice: {pattern: lattice, spacing: 4u, weight: 0.2u, color: "{{ deck.color | mix('white', 0.14) }}", low_ink: off}
  medallion:
    width: "{{ 44 if emblem_only else 34 }}u"
    height: "{{ 44 if emblem_only else 34 }}u"
    y: "50% - {{ 0 if emblem_only else 9 }}u"
    elements:
      halo: {shape: circle, inset: -1.6u, stroke: "{{ palette.gold }}", stroke_width: 0.2u, low_ink: {stroke: "{{ deck.color }}"}}
      disc:
        shape: circle
        fill: "{{ deck.color | mix('black', 0.4) }}"
        stroke: "{{ palette.gold }}"
        stroke_width: 0.6u
        low_ink: {fill: none, stroke: "{{ deck.color }}"}
      icon:
        icon: "{{ card.icon or deck.icon or game.icon or 'plain-spark' }}"
        inset: 18%
        color: "{{ palette.gold | readable(deck.color | mix('black', 0.4), 3) }}"
        low_ink: {color: "{{ deck.color }}", inset: 24%}
  title:
    if: not emblem_only
    left: "{{ 6 if deck.shape == 'rectangle' else width / 2 - 22 }}u"
    right: "{{ 6 if deck.shape == 'rectangle' else width / 2 - 22 }}u"
    top: "50% + {{ 12 if deck.shape == 'rectangle' else 11 }}u"
    bottom: "{{ 4.5 if deck.shape == 'rectangle' else height / 2 - 29 }}u"
    min_size: "{{ none if deck.shape == 'rectangle' else '5pt' }}"
    valign: top
    size: 6u
    leading: 1.05
    markup: false
    color: "{{ palette.paper | readable(deck.color | mix('white', 0.14)) }}"
    low_ink: {color: "{{ palette.ink }}"}
    paragraphs:
      game: {text: "{{ game.title }}", font: title, bold: true}
      deck:
        if: deck.name | lower not in [game.title | lower, 'main']
        text: "{{ deck.name }}"
        font: label
        bold: true
        caps: true
        tracking: 0.12
        scale: 0.52
        spacing: 0.5

picture_back:
  ground: {fill: "{{ deck.color }}", low_ink: off}
  picture: {image: "{{ card.art }}"}

token:
  ground: {fill: "{{ token.color }}", low_ink: off}
  picture: {image: "{{ token.art }}"}
  ring:
    if: not token.art
    shape: "{{ 'rectangle' if token.shape == 'square' else token.shape }}"
    inset: "{{ '%fu' % ([width, height] | min * 0.06) if token.shape == 'rectangle' else '4%' }}"
    stroke: "{{ palette.gold | readable(token.color, 2) }}"
    stroke_width: 1.5%
    low_ink: {stroke: "{{ token.color }}"}
  icon:
    if: not token.art
    icon: "{{ token.icon }}"
    left: "{{ '12u' if token_is_wide and token.text else none }}"
    right: "{{ '100% - 50u' if token_is_wide and token.text else none }}"
    top: "{{ 13 if token.text and not token_is_wide else 20 }}%"
    bottom: "{{ 46 if token.text and not token_is_wide else 20 }}%"
    color: "{{ 'white' | readable(token.color, 3) }}"
    low_ink: {color: "{{ token.color | readable('white', 3) }}"}
  label:
    # A picture stands for the name, but not for a text.
    if: not token.art or token.text != literal(token.name)
    text: "{{ token.text }}"
    inset: 8%
    left: "{{ '50u' if token_is_wide and token.icon and not token.art else none }}"
    top: "{{ 54 if token.art or token.icon and not token_is_wide else 24 }}%"
    bottom: "{{ 18 if token.art or token.icon and not token_is_wide else 24 }}%"
    fill: "{{ token.color if token.art else none }}"
    padding: 2u
    radius: 50%
    font: label
    bold: true
    leading: 1
    size: "{{ (10 if token.icon and not token_is_wide else 16) * (2 if token.text | length < 3 else 1) }}u"
    color: "{{ 'white' | readable(token.color) }}"
    low_ink: {color: "{{ palette.ink }}", fill: "{{ 'white' if token.art else none }}"}

board:
  ground: {fill: "{{ board.color or (none if board.art else palette.accent) }}", low_ink: off}
  picture: {image: "{{ board.art }}", fit: contain}
  # A mat is pale, so that what lies on it stands out, and its sheets take little ink.
  field:
    if: not board.art
    inset: 1.6u
    radius: 1u
    fill: "{{ palette.paper }}"
    low_ink: {fill: none, stroke: "{{ board.color or palette.accent }}", stroke_width: 0.2u}
  border:
    if: not board.art
    inset: 2.5u
    radius: 0.5u
    stroke: "{{ palette.gold }}"
    stroke_width: 0.25u
    low_ink: off
  emblem:
    if: not board.art
    icon: "{{ board.icon or game.icon }}"
    top: 16u
    bottom: 16u
    left: 20%
    right: 20%
    color: "{{ palette.paper | mix(board.color or palette.accent, 0.2) }}"
    low_ink: {color: "{{ 'white' | mix(board.color or palette.accent, 0.08) }}"}
  title:
    if: not board.art
    text: "{{ board.name }}"
    markup: false
    left: 5u
    right: 5u
    top: 4u
    height: 8u + 3mm # Even the narrowest track has room for a line.
    font: title
    bold: true
    size: 6u
    color: "{{ (board.color or palette.accent) | readable('white' if low_ink else palette.paper) }}"
  text:
    if: board.text
    text: "{{ board.text }}"
    left: 5u
    right: 5u
    bottom: 4u
    height: "{{ 5 if board.art and board.text | length < 80 else 10 }}u + 3mm"
    padding: 0.8u
    radius: 1u
    size: "{{ 1.8 if board.art else 2.6 }}u"
    fill: "{{ ('white' if low_ink else palette.paper) if board.art else none }}"

cover:
  ground: {fill: "{{ palette.accent }}", low_ink: off}
  rays: {pattern: rays, count: 28, top: -22%, color: "{{ palette.accent | mix('white', 0.07) }}", low_ink: off}
  border: {inset: 3u, stroke: "{{ palette.gold }}", stroke_width: 0.25u, low_ink: {stroke: "{{ palette.accent }}"}}
  medallion:
    width: 30u
    height: 30u
    y: 39%
    elements:
      disc:
        shape: circle
        fill: "{{ palette.accent | mix('black', 0.4) }}"
        stroke: "{{ palette.gold }}"
        stroke_width: 0.5u
        low_ink: {fill: none, stroke: "{{ palette.accent }}"}
      icon:
        icon: "{{ game.icon or 'plain-spark' }}"
        inset: 18%
        color: "{{ palette.gold }}"
        low_ink: {color: "{{ palette.accent }}", inset: 26%}
  title:
    left: 7u
    right: 7u
    top: 39% + 18u
    bottom: 7u
    size: 6u
    leading: 1.05
    markup: false
    color: "{{ palette.paper | readable(palette.accent | mix('white', 0.07)) }}"
    low_ink: {color: "{{ palette.ink }}"}
    paragraphs:
      game: {text: "{{ game.title }}", font: title, bold: true}
      what: {text: "{{ game.words.rulebook }}", font: label, bold: true, caps: true, tracking: 0.2, scale: 0.34, spacing: 1}
      designer: {if: game.designer, text: "{{ game.byline }}", scale: 0.32, spacing: 1}
      facts: {if: game.facts, text: "{{ game.facts }}", font: label, scale: 0.3, spacing: 1.2}

# The tuck box: its front, its back, the four narrow sides, and the flaps that go inside.
box:
  ground: &box_ground {fill: "{{ game.box.color }}", low_ink: off}
  rays: {pattern: rays, count: 28, top: -28%, color: "{{ game.box.color | mix('white', 0.07) }}", low_ink: off}
  picture: {image: "{{ game.box.art }}"}
  plate:
    if: game.box.art
    top: 36% + 19u
    fill: "{{ game.box.color }}"
    opacity: 0.88
    low_ink: {fill: white}
  border: &box_border {inset: 2mm, stroke: "{{ palette.gold }}", stroke_width: 0.3mm, low_ink: {stroke: "{{ game.box.color }}"}}
  medallion:
    if: not game.box.art
    width: 34u
    height: 34u
    y: 33%
    elements: &box_medallion
      disc:
        shape: circle
        fill: "{{ game.box.color | mix('black', 0.4) }}"
        stroke: "{{ palette.gold }}"
        stroke_width: 1.6%
        low_ink: {fill: none, stroke: "{{ game.box.color }}"}
      icon:
        icon: "{{ game.box.icon or 'plain-spark' }}"
        inset: 18%
        color: "{{ palette.gold | readable(game.box.color | mix('black', 0.4), 3) }}"
        low_ink: {color: "{{ game.box.color }}", inset: 24%}
  title:
    <<: &box_words
      markup: false
      min_size: 5pt
      leading: 1.05
      color: "{{ palette.paper | readable(game.box.color | mix('white', 0.07)) }}"
      low_ink: {color: "{{ palette.ink }}"}
    left: 5.5u
    right: 5.5u
    top: 36% + 19.5u
    bottom: "{{ 12 if game.box.facts else 5.5 }}u"
    size: 8u
    paragraphs:
      game: {text: "{{ game.title }}", font: title, bold: true}
      designer: {text: "{{ game.byline }}", scale: 0.36, spacing: 0.3}
  facts: &box_facts
    <<: *box_words
    text: "{{ game.box.facts | join('\u00a0 · \u00a0') }}"
    left: 5u
    right: 5u
    bottom: 4.5u
    height: 7u
    font: label
    bold: true
    size: 3.1u
    color: "{{ palette.gold | readable(game.box.color | mix('white', 0.07)) }}"

box_back:
  ground: *box_ground
  # The thumb notch takes the middle of the top 7 mm.
  border: {<<: *box_border, top: 9mm}
  words:
    stack: column
    left: 6.5u
    right: 6.5u
    top: 11.5mm
    bottom: 12u
    gap: 2.5u
    valign: middle
    elements:
      medallion: {width: 100%, height: "{{ 13 if game.box.text else 24 }}u", elements: {round: {square: true, elements: *box_medallion}}}
      title: {<<: *box_words, text: "{{ game.title }}", font: title, bold: true, size: 5.4u}
      text: {<<: *box_words, text: "{{ game.box.text }}", markup: true, size: 3.2u, leading: 1.2}
      contents:
        <<: *box_words
        text: "{{ [game.box.contents, game.byline] | select | join('\n') }}"
        font: label
        size: 2.7u
        leading: 1.25
  facts: *box_facts

box_side:
  ground: *box_ground
  # A thin box's side is a strip, with the emblem beside the words, or with no room for it.
  border: {<<: *box_border, if: game.box.depth >= 15}
  medallion:
    if: width < 1.7 * height
    top: "{{ 16 if width < height else 12 }}%"
    height: "{{ [height * 0.32, width * 0.6] | min }}u"
    square: true
    elements: *box_medallion
  emblem:
    if: width >= 1.7 * height and game.box.depth >= 15
    left: 4mm
    width: "{{ [height * 0.56, width * 0.2] | min }}u"
    square: true
    elements: *box_medallion
  words:
    left: "{{ [height * 0.56, width * 0.2] | min if width >= 1.7 * height and game.box.depth >= 15 else 0 }}u + {{ 5 if width >= 1.7 * height and game.box.depth >= 15 else 3.5 }}mm"
    right: 3.5mm
    top: "{{ '48%' if width < 1.7 * height else '2.6mm' if game.box.depth >= 15 else '0.6mm' }}"
    bottom: "{{ '3.5mm' if width < 1.7 * height else '2.6mm' if game.box.depth >= 15 else '0.6mm' }}"
    stack: column
    valign: middle
    gap: 3u
    elements:
      title:
        <<: *box_words
        text: "{{ game.title }}"
        font: title
        bold: true
        leading: 0.95
        size: "{{ [width * 0.15, height * (0.15 if width < 1.7 * height else 0.3 if game.box.depth >= 15 else 0.42)] | min }}u"
      facts:
        <<: *box_words
        text: "{{ game.box.facts | map('replace', ' ', '\u00a0') | join('\n' if width < height else '\u00a0· ') }}"
        font: label
        bold: true
        leading: 1.15
        size: "{{ 8.5 if width < height else 7 }}pt"
        color: "{{ palette.gold | readable(game.box.color) }}"

box_flap:
  ground: *box_ground
