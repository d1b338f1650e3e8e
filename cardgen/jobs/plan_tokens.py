"""Plan tokens.pdf and token-backs.pdf."""

from cardgen.imposition import paper_fit
from cardgen.imposition.card_sheets import FacePair, SheetPair
from cardgen.imposition.piece_sheets import piece_sheets
from cardgen.imposition.token_sheets import token_sheets
from cardgen.jobs.build_job import BuildJob, add_sides, unprinted_backs
from cardgen.model.english import counted
from cardgen.model.print_settings import PrintSettings


def plan_tokens(job: BuildJob, printing: PrintSettings) -> None:
    tokens, builder = job.game.tokens, job.face_builder
    if misfits := paper_fit.token_misfits(tokens, printing):
        job.diagnostics += misfits
        return
    backs = printing.backs != "none"
    if not backs:
        sides = [token.back for token in tokens if token.back]
        job.diagnostics += unprinted_backs(sides, "other side", "the tokens with --only tokens")
    pairs = []
    for token in tokens:
        back = builder.back(token) if backs and token.two_sided else None
        pairs += [FacePair(builder.front(token), back)] * token.count
    two_sided = [pair for pair in pairs if pair.back]
    # One-sided tokens share the sheets of two-sided ones, but for a fold, which wastes half.
    shared = bool(two_sided) and printing.backs != "fold"
    sheets = piece_sheets(pairs if shared else two_sided, printing)
    alone = [] if shared else [front for front, back in pairs if not back]
    sheets += [SheetPair(sheet, None) for sheet in token_sheets(alone, printing)]
    job.diagnostics += paper_fit.offset_problems(sheets, printing)
    job.diagnostics += paper_fit.mixed_turns(sheets, printing)
    contents = counted(len(pairs), "token")
    add_sides(job, "tokens.pdf", "token-backs.pdf", sheets, contents, printing)
