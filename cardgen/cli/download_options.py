"""What the two commands that use the network share."""

import click

allow_private_option = click.option(
    "--allow-private",
    is_flag=True,
    help="Let a download come from this computer or a private network.",
)


def announce_download(address: str) -> None:
    click.echo(f"Downloading {address}", err=True)
