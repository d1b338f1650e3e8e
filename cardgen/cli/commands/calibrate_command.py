"""`cardgen calibrate`: a test page for a two-sided printer."""

from pathlib import Path

import click

from cardgen.cli.options import output_is_given, output_option, paper_option
from cardgen.model.length import PAPERS, Size


@click.command("calibrate", short_help="Make a test page that measures your printer's drift.")
@output_option("PATH", "A .pdf file, or a folder for calibrate.pdf; output by default.")
@paper_option
def command(output: Path, paper: Size | None) -> None:
    """Make one two-sided page that shows the --flip and --offset which your printer needs.

    \b
    Example:
      cardgen calibrate --paper a4
    """
    from cardgen.cli.messages import show_diagnostics
    from cardgen.imposition.paper_fit import paper_name
    from cardgen.jobs.atomic_write import write_file
    from cardgen.render.calibration import SMALLEST_PAPER, calibration_pdf

    paper = paper or PAPERS["letter"]
    if min(paper) < SMALLEST_PAPER.width or max(paper) < SMALLEST_PAPER.height:
        raise click.UsageError(f"the test page needs paper of at least {SMALLEST_PAPER}")
    named = output.suffix.lower() == ".pdf"
    path, pdf = output if named else output / "calibrate.pdf", calibration_pdf(paper)
    show_diagnostics(
        write_file(path, pdf, "named" if named else "unrecorded", follow_links=output_is_given())
    )
    sheet = f"1 sheet of {paper_name(paper)}"
    click.echo(f"Print {path} on both sides of {sheet}, at actual size (100%).")
    click.echo("Then follow the steps on its front to read your --flip and --offset.")
