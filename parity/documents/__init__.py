"""Turns a document into passages, sentences and links. No I/O."""
