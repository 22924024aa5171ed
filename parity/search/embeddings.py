"""WordLlama's static embeddings (MIT): a vector for each token, which a word sums. Its wheel holds both files."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer, set_max_threads

from parity.errors import ParityError

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]


def starts_of(sizes: Ints) -> Ints:
    """Where each group begins, when groups of these sizes lie end to end."""
    return np.cumsum(sizes) - sizes


class Embeddings:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(folder / "tokenizers/l2_supercat_tokenizer_config.json").compile()
        self._table = load_file(folder / "weights/l2_supercat_256.safetensors")["embedding.weight"]

    def _tokens(self, words: list[str]) -> list[list[int]]:
        # Past that length it is a key or a hash, which means nothing.
        encoded = self._tokenizer.encode_batch([word[:30] for word in words], add_special_tokens=False)
        return [item.ids for item in encoded]

    def vectors(self, words: list[str]) -> Floats:
        """A row for each word. Words that say more have longer vectors."""
        tokens = self._tokens(words)
        vectors: Floats = self._table[[ids[0] for ids in tokens]].astype(np.float32)
        waiting, place = list(range(len(words))), 1
        while waiting := [at for at in waiting if len(tokens[at]) > place]:
            vectors[waiting] += self._table[[tokens[at][place] for at in waiting]]
            place += 1
        return vectors

    def whole_words(self, words: list[str]) -> list[bool]:
        """Which are one token. Most English words are, and most words of other languages are not."""
        return [len(tokens) == 1 for tokens in self._tokens(words)]


@cache
def model() -> Embeddings:
    # Only its files are needed. Importing it would load a trainer, and change the logging settings.
    package = find_spec("wordllama")
    if not package or not package.origin:
        raise ParityError("the package wordllama, which holds the model, is missing", hint="install parity again")
    # The sums are small, so more threads only spin, and take the second core from the parser.
    threadpool_limits(1)
    set_max_threads(1)
    return Embeddings(Path(package.origin).parent)
