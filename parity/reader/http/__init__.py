"""Makes requests: politely, within limits, and only where it is safe."""
