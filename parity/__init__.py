"""Keeps a we-against-our-peers capability table true.

The public interface is the `parity` command and its JSON. Every module in this package is internal.
"""

__version__ = "1.2.0"
