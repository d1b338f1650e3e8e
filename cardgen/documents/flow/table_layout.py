"""Lay out a table: share its width among the columns, in rows that can run over a page."""

from dataclasses import replace

from cardgen.documents.flow import fragments as fr
from cardgen.documents.flow.blocks import Badge, BarCell, Cell, TableBlock
from cardgen.documents.flow.decorations import box, disc, rule
from cardgen.documents.flow.fragments import Fragment, moved
from cardgen.documents.flow.paragraph_layout import layout_paragraph, measure
from cardgen.documents.flow.style import DocumentStyle, TextStyle
from cardgen.model.color import WHITE, mix, readable
from cardgen.model.face import Item
from cardgen.model.length import Rect

_RED = "#c0261c"
_WHOLE_LINES = 18  # A table of at most this many lines is never split.
_ROW_LINES = 9  # Nor is a row of this many.


def is_cramped(table: TableBlock, width: float, style: DocumentStyle) -> bool:
    """Whether at that width its words would be cut, or many of its cells would wrap."""
    room = width - 2 * _padding(table, style) * len(table.aligns)
    least, most = map(sum, zip(*_extents(table, style), strict=True))
    return bool(least > room or (len(table.aligns) > 2 and most > 1.3 * room))


def layout_table(table: TableBlock, width: float, style: DocumentStyle) -> list[Fragment]:
    padding = min(_padding(table, style), width / len(table.aligns) / 8)
    widths = _widths(table, width - 2 * padding * len(table.aligns), style)
    body_style, head_style = _text_styles(table, style)
    lefts = [sum(widths[:n]) + (2 * n + 1) * padding for n in range(len(widths))]
    above = style.size * (0.1 if table.dense else 0.27)

    def layout_row(cells: tuple[Cell, ...], text_style: TextStyle) -> list[Fragment]:
        texts, art = [], []
        for cell, left, room, align in zip(cells, lefts, widths, table.aligns, strict=True):
            if isinstance(cell, tuple):
                texts.append((left, layout_paragraph(cell, room, text_style, align)))
            else:
                art.append(moved(_picture(cell, room, text_style, style), left, above))
        leading = text_style.leading
        parts = fr.side_by_side(texts, (_ROW_LINES + 0.5) * leading) or [Fragment(leading)]
        first = parts[0]
        parts[0] = Fragment(first.height + above, (*art, moved(first.items, 0, above)))
        parts[-1] = replace(parts[-1], height=parts[-1].height + above)
        return parts

    def ruled(parts: list[Fragment], color: str, weight: float) -> list[Fragment]:
        last = parts[-1]
        line = rule(width, last.height, color, weight)
        return [*parts[:-1], replace(last, items=(*last.items, line))]

    def layout_head(cells: tuple[Cell, ...]) -> list[Fragment]:
        return [
            replace(s, items=(box(Rect(0, 0, width, s.height), style.tint), *s.items))
            for s in ruled(layout_row(cells, head_style), style.accent, 0.8)
        ]

    head = layout_head(table.head) if any(table.head) else []
    later = layout_head(table.later_head) if table.later_head else head
    header = later[0] if len(later) == 1 else None
    red = replace(body_style, color=_RED)
    rows = []
    for n, cells in enumerate(table.rows):
        parts = layout_row(cells, red if n in table.red_rows else body_style)
        rows += [replace(part, header=header) for part in ruled(parts, style.hairline, 0.35)]
    if sum(row.height for row in rows) <= (4 if table.dense else _WHOLE_LINES) * style.leading:
        rows = fr.keep_together(rows)
    elif len(rows) > 3:
        rows = [*fr.keep_with_next(rows[:1]), *rows[1:-2], *fr.keep_together(rows[-2:])]
    if rows and not table.dense:
        rows[-1] = replace(rows[-1], height=rows[-1].height + style.gap * 0.5)
    fragments = [*(fr.keep_with_next(head) if rows else head), *rows]
    return fr.space_above(fragments, style.gap * (0.8 if table.dense else 1.3))


def _text_styles(table: TableBlock, style: DocumentStyle) -> tuple[TextStyle, TextStyle]:
    body = style.text(scale=0.86 if table.dense else 0.95)
    return body, style.text("label", 0.78 if table.dense else 0.84, style.accent, bold=True)


def _padding(table: TableBlock, style: DocumentStyle) -> float:
    return style.size * (0.22 if table.dense else 0.42)


def _extents(table: TableBlock, style: DocumentStyle) -> list[tuple[float, float]]:
    """Each column's least and most width."""
    body_style, head_style = _text_styles(table, style)

    def extent(cell: Cell, text_style: TextStyle) -> tuple[float, float]:
        if isinstance(cell, Badge):
            return _badge_size(cell, text_style), _badge_size(cell, text_style)
        if isinstance(cell, BarCell):
            return 4 * text_style.size, 12 * text_style.size
        return measure(cell, text_style)

    rows = [[extent(cell, body_style) for cell in row] for row in table.rows]
    if table.head:
        rows.append([extent(cell, head_style) for cell in table.head])
    return [
        (max(least for least, _ in cells) + 0.1, max(most for _, most in cells) + 0.1)
        for cells in zip(*rows, strict=True)
    ]


def _widths(table: TableBlock, room: float, style: DocumentStyle) -> list[float]:
    """Share out the width. Short columns come first, so that names and numbers don't wrap."""
    extents = _extents(table, style)
    mosts = [most for _, most in extents]
    if sum(mosts) <= room:
        row = table.rows[0] if table.rows else table.head
        growing = [n for n, cell in enumerate(row) if isinstance(cell, BarCell)]
        growing = growing or [n for n, cell in enumerate(row) if not isinstance(cell, Badge)]
        if table.dense:
            growing = [table.aligns.index("left")]
        spare = (room - sum(mosts)) / len(growing)
        return [most + spare * (n in growing) for n, most in enumerate(mosts)]
    share = room / len(extents)
    leasts = [most if most <= share else least for least, most in extents]
    if sum(leasts) > room:
        leasts = [min(least, share) for least, _ in extents]
    wants = [(most - least) ** 0.7 for least, most in zip(leasts, mosts, strict=True)]
    spare = (room - sum(leasts)) / sum(wants)
    return [least + want * spare for least, want in zip(leasts, wants, strict=True)]


def _badge_size(badge: Badge, text_style: TextStyle) -> float:
    return text_style.size * (1.62 if badge.disc else 1.25)


def _picture(
    cell: Badge | BarCell, width: float, text_style: TextStyle, style: DocumentStyle
) -> list[Item]:
    middle = text_style.leading / 2
    if isinstance(cell, BarCell):
        length = max(width * cell.share, 0.3)
        bar = Rect(0, middle - text_style.size * 0.38, length, text_style.size * 0.76)
        fill = mix(style.accent, WHITE, 0.12) if style.fills else None
        return [box(bar, fill, None if fill else style.accent)]
    size = _badge_size(cell, text_style)
    if not (name := style.symbols.find(cell.icon, [])):  # Only in a draft.
        return []
    whole = Rect(0, middle - size / 2, size, size)
    if not cell.disc:
        return [style.symbols.item(name, whole, readable(cell.color, WHITE, 3))]
    background, color = disc(size / 2, middle, size / 2, cell.color, style)
    return [background, style.symbols.item(name, whole.grown(-0.17 * size), color)]
