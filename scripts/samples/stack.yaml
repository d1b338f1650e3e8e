format: 1
vars:
  tint: "{{ types[0].color }}"
  stat_icons: {attack: broadsword, health: hearts, speed: wingfoot}
front:
  frame: {fill: "linear-gradient(160deg, #4a4458, #201e24)", low_ink: off}
  card:
    stack: column
    inset: 3u
    bottom: 6u
    radius: 2u
    clip: true
    fill: "#fbf6ea"
    elements:
      head:
        stack: row
        padding: 1.5u
        gap: 2u
        fill: "{{ tint }}"
        elements:
          cost:
            width: 8u
            square: true
            elements:
              disc: {shape: circle, fill: "#201e24", stroke: gold}
              number: {text: "{{ card.cost }}", size: 5u, bold: true, color: white}
          title: {text: "{{ card.name }}", font: title, size: 5u, color: white, align: left}
      art:
        grow: true
        min_height: 18u
        elements:
          rays: {pattern: rays, color: "{{ tint }}", opacity: 0.15}
          emblem: {icon: "{{ card.icon }}", inset: 12%, color: "{{ tint }}"}
          picture: {image: "{{ card.art }}"}
      type: {stack: row, padding: 1u, padding_x: 2.5u, fill: "{{ tint }}", align: spread, elements: {name: {text: "{{ card.type }}", size: 2.6u, caps: true, bold: true, color: white}, tags: {text: "{{ card.flavor }}", size: 2.6u, color: white}}}
      text: {text: "{{ card.text }}", inset: 2.5u, align: left}
      stats:
        stack: row
        divider: tan
        stroke: tan
        elements:
          stat:
            each: fields | selectattr("id", "in", stat_icons) | list
            grow: true
            stack: column
            padding: 1u
            elements:
              figure:
                stack: row
                align: center
                gap: 1u
                elements:
                  symbol: {icon: "{{ stat_icons[item.id] }}", color: "{{ tint }}"}
                  value: {text: "{{ item.value }}", size: 5.5u, bold: true}
              label: {text: "{{ item.name }}", size: 2.5u, caps: true, color: "{{ tint }}"}
  imprint: {text: "{{ card.number }}/{{ deck.distinct }} · v{{ game.version }}", left: 4u, bottom: 2.5u, height: 3u, size: 2.5u, align: left, color: tan}
