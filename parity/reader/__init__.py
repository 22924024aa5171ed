"""A peer and its last manifest in, a new snapshot out. The only package that uses the network."""
