"""The base of each kind of odds, which gives its fields as `odds --json` prints them."""

from collections.abc import Mapping
from dataclasses import fields

from cardgen.model.frozen_dataclass import frozen_dataclass


@frozen_dataclass
class JsonRecord:
    def as_json(self) -> dict[str, object]:
        document: dict[str, object] = {}
        for key in (field.name for field in fields(self)):
            value = getattr(self, key)
            if isinstance(value, Mapping):
                document[key] = {str(outcome): share for outcome, share in value.items()}
            elif value is not None:
                document[key] = value.as_json() if isinstance(value, JsonRecord) else value
        return document
