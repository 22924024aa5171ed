"""Computes the matrix and the findings from the files, the witness outcomes and a date. It does no I/O."""
