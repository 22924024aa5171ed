"""The commands, with one module for each section of `parity --help`.

A command's docstring is its help. It imports its action and its text only when it runs, to keep start-up fast.
"""
