"""Read a file's bytes or text, whatever its encoding and line ends."""

import codecs
import re
import stat
import unicodedata
from pathlib import Path

from cardgen.files.lfs_pointer import lfs_pointer
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, Span, error, note
from cardgen.model.english import quoted

YAML_SUFFIXES = (".yaml", ".yml", ".json")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RESAVE_HINT = "save it as UTF-8 text; for a card list, --encoding names another encoding"


def read_bytes(
    path: Path, problems: list[Diagnostic], max_bytes: int = limits.FILE_BYTES
) -> bytes | None:
    """Read an ordinary file. A pipe or a device is never opened, since it may never end."""
    span = Span(str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            message = f"{path} is not an ordinary file"
            problems.append(error("cannot-read", message, span, "name a file"))
        elif status.st_size > max_bytes:
            what = f"{path.name} is {status.st_size / limits.MB:,.1f} MB"
            limit = f"{max_bytes // limits.MB} MB"
            problems.append(limits.past_limit(what, limit, span, "make it smaller, or split it"))
        elif lfs_pointer(content := path.read_bytes()):
            message = f"{path.name} is only a Git LFS pointer: the file itself hasn't been fetched"
            hint = 'run "git lfs pull", or for an earlier revision "git lfs fetch --all"'
            problems.append(error("cannot-read", message, span, hint))
        else:
            return content
    except (FileNotFoundError, ValueError):
        problems.append(error("missing-file", f"there is no file {path}", span, "check its name"))
    except OSError as problem:
        message = f"can't read {path}: {(problem.strerror or str(problem)).lower()}"
        hint = "check that you may read it, and that no other program has it locked"
        problems.append(error("cannot-read", message, span, hint))
    return None


def read_text(path: Path, problems: list[Diagnostic], encoding: str | None = None) -> str | None:
    """Read text as NFC, with "\\n" for each line end. A guess at the encoding is noted."""
    content = read_bytes(path, problems)
    if content is None:
        return None
    span = Span(str(path))
    known = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), encoding)
    chosen = known or _guess_encoding(content)
    try:
        text = content.decode(chosen)
        text.encode()  # Some codecs give halves of surrogate pairs, which nothing can print.
    except UnicodeError as problem:
        line = content.count(b"\n", 0, getattr(problem, "start", 0)) + 1
        message = f"{path.name} has bytes that are not {chosen.upper()} text"
        problems.append(error("bad-encoding", message, span._replace(line=line), _RESAVE_HINT))
        return None
    except (LookupError, ValueError):
        hint = "use a name such as utf-8, utf-16, cp1252, cp1250, mac-roman or shift-jis"
        problems.append(error("bad-encoding", f"{quoted(chosen)} is not an encoding", span, hint))
        return None
    if "\0" in text:
        message = f"{path.name} is not a text file"
        problems.append(error("bad-encoding", message, span, _RESAVE_HINT))
        return None
    if not known and chosen == "cp1252":
        message = f"{path.name} is not UTF-8, so it was read as Windows-1252"
        problems.append(note("encoding", message, span, f"if letters look wrong, {_RESAVE_HINT}"))
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return normalised(plain_line_ends(text.replace("\r\r\n", "\n")))


def plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def normalised(text: str) -> str:
    """The text in NFC, so that an accented letter is one character however it was typed."""
    if unicodedata.is_normalized("NFC", text):
        return text
    # In chunks, because the time for a run of accents grows with the square of its length.
    return re.sub(r".?[^\0-\x7f]{1,100}", lambda run: unicodedata.normalize("NFC", run[0]), text)


def _guess_encoding(content: bytes) -> str:
    start = content[:400]
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        content.decode()
    except UnicodeDecodeError:
        # UTF-8 with a few stray bytes would be garbled throughout as Windows-1252.
        decoded = content.decode(errors="replace")
        stray = decoded.count("\ufffd")
        valid = len(decoded) - len(decoded.encode("ascii", errors="ignore")) - stray
        return "utf-8" if valid >= stray else "cp1252"
    return "utf-8"
