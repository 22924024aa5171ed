"""What parity keeps on disk: safe writes, locks, snapshots, caches and git."""
