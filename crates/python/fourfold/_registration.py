"""Gymnasium's ids for the games.

Gymnasium has no plug-ins and is slow to import, so they are registered when someone else imports it.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

IDS = {
    "fourfold/TwentyFour-v0": "24",
    "fourfold/Classic-v0": "classic",
    "fourfold/Countdown-v0": "countdown",
    "fourfold/Bulls-v0": "bulls",
    "fourfold/Mastermind-v0": "mastermind",
    "fourfold/HiLo-v0": "hilo",
    "fourfold/BullsClues-v0": "bulls-clues",
    "fourfold/MastermindClues-v0": "mastermind-clues",
}


def register() -> None:
    """Registers the ids now if Gymnasium has been imported, and else as soon as it is."""
    gymnasium = sys.modules.get("gymnasium")
    if gymnasium is None:
        sys.meta_path.insert(0, _Finder())
        return
    for name, game in IDS.items():
        if name not in gymnasium.registry:
            gymnasium.register(name, "fourfold.env:Env", kwargs={"game": game})


class _Finder:
    """A post-import hook. It leaves the finding to the finders after it."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (it.find_spec(name, path, target) for it in later if hasattr(it, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec is not None and spec.origin is not None:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        register()
