"""WordLlama's static embeddings (MIT). Each token has a vector, and a word's vector is the sum of its tokens'."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from parity.errors import ParityError

Floats = NDArray[np.float32]

DIMENSIONS = 256
# A longer word is a key or a hash, which has no meaning.
_LONGEST_WORD = 30
_BATCH = 4096


class Embeddings:
    """Slow to load, so a search takes the vectors from its cached index where it can."""

    def __init__(self, folder: Path) -> None:
        from safetensors.numpy import load_file
        from tokenizers import Tokenizer, set_max_threads

        set_max_threads(1)
        self._tokenizer = Tokenizer.from_file(folder / "tokenizers/l2_supercat_tokenizer_config.json").compile()
        self._table = load_file(folder / f"weights/l2_supercat_{DIMENSIONS}.safetensors")["embedding.weight"]

    def vectors(self, words: list[str]) -> Floats:
        """A row for each word. More informative words have longer vectors."""
        vectors = np.empty((len(words), DIMENSIONS), np.float32)
        # In batches, because the steps take several times the memory of their result.
        for start in range(0, len(words), _BATCH):
            vectors[start : start + _BATCH] = self._sums(words[start : start + _BATCH])
        return vectors

    def _sums(self, words: list[str]) -> Floats:
        tokens = self._tokens(words)
        vectors: Floats = self._table[[ids[0] for ids in tokens]].astype(np.float32)
        unfinished, place = list(range(len(words))), 1
        while unfinished := [row for row in unfinished if len(tokens[row]) > place]:
            vectors[unfinished] += self._table[[tokens[row][place] for row in unfinished]]
            place += 1
        return vectors

    def are_single_tokens(self, words: list[str]) -> list[bool]:
        """Most English words are one token, and most words of other languages are not."""
        return [len(tokens) == 1 for tokens in self._tokens(words)]

    def _tokens(self, words: list[str]) -> list[list[int]]:
        encoded = self._tokenizer.encode_batch([word[:_LONGEST_WORD] for word in words], add_special_tokens=False)
        return [item.ids for item in encoded]


@cache
def model() -> Embeddings:
    # Only the package's files are needed. Importing it would load a trainer, and change the logging settings.
    package = find_spec("wordllama")
    if not package or not package.origin:
        raise ParityError("the package wordllama, which holds the model, is missing", hint="install parity again")
    use_one_thread()
    return Embeddings(Path(package.origin).parent)


@cache
def use_one_thread() -> None:
    """The matrices are small, so more threads would only spin, and take the second core from the parse worker."""
    threadpool_limits(1)
