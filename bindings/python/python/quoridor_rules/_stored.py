from copy import deepcopy
from typing import Any, ClassVar, Self

from ._errors import QuoridorError

_VERSION = 1


class Stored:
    """Pickled as its attributes and a version, so `tests/golden` pins their names. A copy shares nothing."""

    # The attributes that are made again, and so left out.
    _DERIVED: ClassVar[tuple[str, ...]] = ()

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: value for name, value in vars(self).items() if name not in self._DERIVED}
        return {"_version": _VERSION} | kept

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # The first release's PettingZoo environment wrote none.
        if (version := vars(self).pop("_version", 1)) != _VERSION:
            raise QuoridorError(f"this release reads pickles of version {_VERSION}, not {version}")

    def __copy__(self) -> Self:
        return deepcopy(self)
