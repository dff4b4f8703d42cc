"""What every group of keys has in common, and how one becomes a model."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

_M = TypeVar("_M")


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


def from_spec(model: type[_M], spec: Spec, **worked_out: Any) -> _M:
    """A dataclass with the spec's values wherever the names agree, so that a new key needs no code."""
    fields = vars(model)["__dataclass_fields__"]
    shared = ((name, value) for name, value in vars(spec).items() if name in fields)
    frozen: dict[str, Any] = {name: tuple(value) if type(value) is list else value for name, value in shared}
    return model(**frozen | worked_out)


def in_words(name: str) -> str:
    """An id as the player reads it."""
    return name.replace("_", " ").strip() or name


def as_heading(name: str) -> str:
    words = in_words(name)
    return words[:1].upper() + words[1:]
