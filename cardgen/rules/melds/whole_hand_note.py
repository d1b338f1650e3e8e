"""Point to `chances` where a meld looks like a question about the whole hand."""

from collections.abc import Iterator

from cardgen.model.diagnostic import Diagnostic, note
from cardgen.model.game import Game


def whole_hand_notes(game: Game) -> Iterator[Diagnostic]:
    """Note each meld that asks only for so many cards of one type, and caps them in vain."""
    used = {side for contest in game.contests.values() for side in contest.between}
    used.update(id for ranking in game.rankings.values() for id in ranking.melds)
    used.update(id for meld in game.melds.values() for group in meld.groups for id in group.ids)
    for meld in game.melds.values():
        has_more = meld.score or meld.same or meld.run or meld.is_compound
        if len(meld.slots) != 1 or has_more or meld.id in used or game.chances:
            continue
        [(kind, slot)] = meld.slots.items()
        if slot.min and slot.max and meld.hand and slot.max < meld.hand:
            message = (
                f'a hand with more than {slot.max} of the type "{kind}" holds the meld "{meld.id}" '
                "too, as a meld may leave cards out"
            )
            line = f"{{where: {{type: {kind}}}, count: {{min: {slot.min}, max: {slot.max}}}}}"
            chance = f"{{{meld.id}: {{hand: {meld.hand}, holds: [{line}]}}}}"
            hint = f"to ask about the whole hand, write chances: {chance}"
            yield note("whole-hand", message, meld.span, hint)
