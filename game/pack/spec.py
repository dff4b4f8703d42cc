"""What every group of keys has in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class Spec(BaseModel):
    """A mapping as written, with its values read and its references checked."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, raw: Any) -> Any:
        if isinstance(raw, dict) and None in raw.values():
            return {
                key: value for key, value in raw.items() if value is not None or key not in cls.model_fields
            }
        return {} if raw is None else raw
