"""`cardgen icons`: search the shipped icons."""

from pathlib import Path

import click

from cardgen.cli.options import pdf_option
from cardgen.model.diagnostic import InputError, did_you_mean, error
from cardgen.model.english import counted, quoted


@click.command("icons", short_help="Find an icon by a word in its name.")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@pdf_option("--sheet", "Also draw them, with their names, in a PDF.")
def command(words: tuple[str, ...], sheet: Path | None) -> None:
    """List the icons whose names hold every WORD.

    The word "plain" finds simple symbols that read at a small size.

    \b
    Example:
      cardgen icons dragon --sheet dragons.pdf
    """
    from cardgen.files.icons import icon_names, search_icons

    wanted = " ".join(words)
    names = search_icons(wanted)
    if not names:
        known = sorted({word for name in icon_names() for word in name.split("-")})
        hint = did_you_mean(wanted, known) or "try one English noun, such as sword or tree"
        message = f"no icon's name holds {quoted(wanted)}"
        raise InputError(error("unknown-icon", message, None, hint))
    if sheet:
        from cardgen.jobs.atomic_write import write_file
        from cardgen.render.icon_sheet import icon_sheet_pdf

        write_file(sheet, icon_sheet_pdf(names))
        click.echo(f"Drew {counted(len(names), 'icon')} in {sheet}", err=True)
    click.echo("\n".join(names))
