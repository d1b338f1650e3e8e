"""The rulebook as a web page that works from a file, with a card list that can be searched."""

from pathlib import Path

from cardgen.documents.rulebook.book import compose_book, with_final_odds
from cardgen.documents.web.page import PAGE, web_page
from cardgen.export.plan import ExportPlan, ExportRequest
from cardgen.model.english import counted


def plan(request: ExportRequest) -> ExportPlan:
    export = ExportPlan()
    if not (book := compose_book(request.game, request.face_builder, export.diagnostics)):
        return export
    files, images = web_page(with_final_odds(book), request.decks)
    for name, spec in images.items():
        export.add_image(spec, name)

    def write(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)

    export.steps.append(write)
    cards = counted(sum(len(deck.cards) for deck in request.decks), "card")
    export.contents.append(f"{PAGE}: the rules, and {cards} to search")
    export.advice.append(f"Open {PAGE} in a browser, or put the whole folder on a website.")
    return export
