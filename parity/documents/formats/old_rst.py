"""Reads reStructuredText that a snapshot of format 1 or 2 stored, so that its sentences stay as they were."""

from parity.documents.formats.rst import Rst


class OldRst(Rst):
    name = "rst"
    suffixes = ()
    shortens = False


FORMAT = OldRst()
