"""The base of the classes that make up a union, such as messages and effects."""

from typing import Any, dataclass_transform


@dataclass_transform(frozen_default=True)
class Variant:
    """Declared, matched and type-checked like a frozen dataclass, but not hashable.

    Named tuples of different types can be equal. Dataclasses compile code for each class, which
    would slow the page's start.
    """

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[attr-defined, misc]

    def __init__(self: Any, *values: object, **named: object) -> None:
        fields = self.__match_args__
        vars(self).update(zip(fields[: len(values)], values, strict=True), **named)
        vars(self).update({name: getattr(self, name) for name in fields})  # With the defaults.

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"
