"""The immutable types, which also define the file formats, and their pure functions. Nothing here does I/O."""
