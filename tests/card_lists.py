"""Reading card lists through the command line."""

import json


def listing(run, *arguments):
    """The cards of `list --json`, and standard error on one line."""
    result = run("list", *arguments, "--json")
    return json.loads(result.stdout), " ".join(result.stderr.split())


def counts(cards):
    return {card["name"]: card["count"] for card in cards}


def refusal(run, *arguments):
    """Standard error, on one line, of a list that is refused."""
    return " ".join(run("list", *arguments, status=1).stderr.split())
