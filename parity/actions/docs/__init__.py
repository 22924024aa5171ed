"""Read, search and compare the peers' docs."""
