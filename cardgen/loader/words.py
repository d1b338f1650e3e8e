"""Read a game's `language`, and the `words` that it has in place of the catalogue's."""

from cardgen.model.diagnostic import choose_from, note
from cardgen.model.english import listed, quoted
from cardgen.model.words import (
    PLURAL_CATEGORIES,
    Words,
    blanks_of,
    catalogue,
    parse_language,
)
from cardgen.parsing import schema
from cardgen.parsing.nodes import MappingNode
from cardgen.parsing.scalars import NAME, parsed
from cardgen.parsing.schema import ErrorLog, Key, Record, record, table_of

_PLURALS = record(
    {
        category: Key(NAME, f"For the numbers that are {category}.", required=category == "other")
        for category in PLURAL_CATEGORIES
    }
)
_LANGUAGE = parsed("a language", parse_language, {"type": "string", "examples": ["de", "pt-BR"]})
WORD_KEYS = {
    "language": Key(_LANGUAGE, "The language of the words that cardgen prints itself."),
    "words": Key(table_of(schema.either(NAME, MappingNode, _PLURALS)), "Your wording of those."),
}


def make_words(values: Record, report: ErrorLog) -> Words:
    language, table, own = values.get("language", "en"), values.get("words", {}), {}
    english = catalogue("en")
    for key, wording in table.items():
        if key not in english:
            message = f"cardgen prints no word called {quoted(key)}"
            report.error("unknown-key", message, table.key_spans[key], choose_from(key, english))
        elif not isinstance(wording, str) and "n" not in blanks_of(english[key]):
            message = f"{quoted(key)} has no number, and so no plurals"
            report.error("bad-value", message, table.spans[key], "give it one wording")
        elif odd := _used(wording) - (known := blanks_of(english[key])):
            message = f"{quoted(key)} has nothing to put in {{{min(odd)}}}"
            names = listed(f"{{{name}}}" for name in sorted(known))
            hint = f"it can have {names}" if known else "remove the braces"
            report.error("bad-value", message, table.spans[key], hint)
        elif isinstance(wording, str) or "other" in wording:
            own[key] = wording if isinstance(wording, str) else dict(wording)
    if not catalogue(language) and (left := len(english) - len(own)):
        message = f"cardgen has no words in {quoted(language)}, and leaves {left} in English"
        hint = 'give those that your game prints under "words"'
        report.add(note("missing-words", message, values.spans["language"], hint))
    return Words(language, own)


def early_words(root: MappingNode) -> Words:
    """The words, for use before the game is read. Their faults are reported when it is."""
    entries = {key: node for key, node in root.entries.items() if key in WORD_KEYS}
    unheard = ErrorLog([])
    values = record(WORD_KEYS).read(root._replace(entries=entries), "", unheard)
    return make_words(values, unheard) if values else Words()


def _used(wording: str | Record) -> set[str]:
    return blanks_of(wording if isinstance(wording, str) else " ".join(wording.values()))
