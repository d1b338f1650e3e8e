"""Draw an SVG as pixels with resvg, in a process of its own.

A few lines of filters can keep resvg busy for hours, or take all the memory there is, and a call
to it can't be interrupted. A process can be stopped.
"""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from typing import Any

from cardgen.files.cache import cache_key, cached
from cardgen.files.svg import problems
from cardgen.files.svg.values import PIXELS_AN_INCH
from cardgen.model import limits

# It imports nothing of cardgen's, so that it starts at once. The limit on processor time ends it
# even if cardgen itself is killed.
_PROGRAM = """
import json, sys
from resvg_py import svg_to_bytes
options, memory, seconds = json.load(sys.stdin.buffer)
try:
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
except (ImportError, ValueError, OSError):
    pass
sys.stdout.buffer.write(svg_to_bytes(**options))
"""


def svg_png(svg: str, name: str, options: dict[str, Any], *depends_on: Any) -> bytes:
    """A PNG of the text of an `SvgDocument`, at the size that it states. Raises InputError.

    `depends_on` is whatever else the picture would change with, for the key of its cache.
    """
    key = cache_key("svg 1", version("resvg-py"), svg.encode(), *depends_on)
    return cached(key, lambda: _run(options | {"svg_string": svg, "dpi": PIXELS_AN_INCH}, name))


def _run(options: dict[str, Any], name: str) -> bytes:
    request = [options, limits.SVG_MEMORY, 2 * int(limits.SVG_SECONDS) + 2]
    try:
        result = subprocess.run(
            [sys.executable, "-P", "-c", _PROGRAM],  # -P: no module comes from the game's folder.
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=limits.SVG_SECONDS,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            check=False,
        )
    except subprocess.TimeoutExpired:
        limit = f"{limits.SVG_SECONDS:g} seconds"
        raise problems.past_limit(name, "takes too long to draw", limit) from None
    if b"memory allocation" in result.stderr or b"MemoryError" in result.stderr:
        limit = f"{limits.SVG_MEMORY // limits.MB:,} MB"
        raise problems.past_limit(name, "takes too much memory to draw", limit)
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise problems.damaged(name, f"it can't be drawn ({cause.removeprefix('ValueError: ')})")
    return result.stdout
