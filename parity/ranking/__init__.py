"""Chunks of text and a query in, scores out. The only package that loads the model."""
