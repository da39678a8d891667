"""Gymnasium's space for our text, and its passage through the memory that processes share."""

import multiprocessing
import string
from collections.abc import Sequence
from typing import Any

import gymnasium
from gymnasium.vector import utils

_SHARED_BYTES = 1 << 16


class AnyText(gymnasium.spaces.Text):
    """A reply may hold any character, and a refusal quotes it. Samples are ASCII."""

    def __init__(self) -> None:
        super().__init__(4096, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class _SharedTexts(Sequence[str]):
    """One text for each environment.

    `AsyncVectorEnv` reads its shared memory once, and counts on what it got to stay up to date, as
    an array would. It returns a deep copy of that, which here is the tuple of `SyncVectorEnv`.
    """

    def __init__(self, count: int, context: Any) -> None:
        self._sizes = context.RawArray("i", count)
        self._buffers = [context.RawArray("c", _SHARED_BYTES) for _ in range(count)]

    def write(self, index: int, text: str) -> None:
        data = text.encode(errors="surrogatepass")
        if len(data) > _SHARED_BYTES:
            raise ValueError(
                f"an observation of {len(data)} bytes does not fit in shared memory:"
                " give AsyncVectorEnv shared_memory=False"
            )
        self._buffers[index][: len(data)] = data
        self._sizes[index] = len(data)

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        return self._buffers[index][: self._sizes[index]].decode(errors="surrogatepass")

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@utils.create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return _SharedTexts(n, ctx)


@utils.read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: _SharedTexts, n: int = 1) -> Any:
    return shared_memory


@utils.write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: _SharedTexts) -> None:
    shared_memory.write(index, value)
