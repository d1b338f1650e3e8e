# The picture takes whatever room the text leaves, and the card's type colours the frame.
format: 1
palette: {ink: "#241c18", paper: "#f8f0dc", frame: "#14111a", gold: "#dcb866"}
vars:
  tint: "{{ types[0].color if types else palette.frame }}"
  foil: "linear-gradient(135deg, #f8e7ae, #b98a3a 35%, #f3dc96 60%, #a87930)"

front:
  ground:
    fill: "linear-gradient({{ palette.frame }} 25%, {{ tint | mix(palette.frame, 0.55) }})"
    low_ink: off
  panel:
    stack: column
    inset: 3.2u
    bottom: 8u
    radius: 2u
    clip: true
    elements:
      art:
        grow: true
        min_height: 36u
        elements:
          picture: {image: "{{ card.art }}"}
          shade: {top: 0u, height: 15u, fill: "linear-gradient(#0a0612b0, transparent)", low_ink: off}
          head:
            stack: row
            top: 1.2u
            height: 7.5u
            inset: 2.4u
            gap: 1.5u
            valign: middle
            elements:
              title:
                text: "{{ card.name }}"
                grow: true
                font: title
                bold: true
                size: 4.7u
                align: left
                color: "#fff8e6"
                outline: "{{ palette.frame }}"
                outline_width: 4%
                shadow: "{{ palette.frame }}"
              cost: {text: "{{ card.cost }}", size: 4u}
      rule: {height: 0.5u, fill: "{{ foil }}"}
      type:
        stack: row
        height: 5.6u
        padding_x: 2.6u
        valign: middle
        fill: "linear-gradient(to right, {{ tint }}, {{ tint | mix(palette.frame, 0.5) }})"
        elements:
          kind: {text: "{{ card.kind }}", grow: true, font: title, bold: true, size: 3.2u, tracking: 0.04, align: left, color: "#fff8e6"}
          realm: {icon: "{{ types[0].icon }}", width: 3.8u, height: 3.8u}
      box:
        stack: column
        min_height: 18u
        padding_x: 3u
        padding_y: 3.2u
        gap: 3u
        valign: middle
        divider: "{{ palette.gold }}"
        fill: "radial-gradient({{ palette.paper }} 45%, {{ palette.paper | mix(palette.gold, 0.35) }})"
        low_ink: {fill: white}
        elements:
          text: {text: "{{ card.text }}", size: 3.15u, leading: 1.15, align: justify, reminders: true}
          flavor: {text: "{{ card.flavor }}", size: 2.9u, italic: true, color: "#5c4a3a"}
  edge: {inset: 3.2u, bottom: 8u, radius: 2u, stroke: "{{ foil }}", stroke_width: 0.5u}
  imprint:
    text: "**{{ '%02d' | format(card.number) }}/{{ deck.distinct }}** · {{ game.title }} v{{ game.version }}"
    left: 4.5u
    width: 32u
    bottom: 3.4u
    height: 3.4u
    font: label
    size: 5.5pt
    tracking: 0.04
    align: left
    color: "{{ palette.gold }}"
    low_ink: {color: "{{ palette.ink }}"}
  stats:
    if: card.might is not none
    right: 4.8u
    bottom: 3.6u
    width: 20u
    height: 6.4u
    elements:
      plate: {radius: 3.2u, fill: "{{ tint | mix(palette.frame, 0.5) }}", stroke: "{{ foil }}", stroke_width: 0.5u}
      values:
        text: ":broadsword: {{ card.might }}  :hearts: {{ card.heart }}"
        font: label
        bold: true
        size: 3.5u
        color: "#fff8e6"

back:
  ground: {fill: "radial-gradient(circle, #3d2f5c, {{ palette.frame }})", low_ink: off}
  rays: {pattern: rays, count: 36, color: "{{ palette.gold }}", opacity: 0.08, inset: 4u, radius: 2u}
  edge: {inset: 4u, radius: 2u, stroke: "{{ foil }}", stroke_width: 0.5u}
  ring: {shape: circle, width: 48u, height: 48u, fill: "{{ palette.frame }}", stroke: "{{ foil }}", stroke_width: 0.8u}
  title: {text: "{{ game.title }}", width: 44u, height: 14u, font: title, bold: true, size: 8u, color: "{{ palette.gold }}"}
  realms:
    each: "[['ember', 0, -24], ['tide', -20.8, 12], ['grove', 20.8, 12]]"
    icon: "{{ item[0] }}"
    x: "50% + {{ item[1] }}u"
    y: "50% + {{ item[2] }}u"
    width: 10u
    height: 10u
