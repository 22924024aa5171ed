"""Judge the matrix, and publish it."""
