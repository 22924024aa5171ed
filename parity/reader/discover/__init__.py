"""Finds a manual's folder, its index and its sitemaps from any of its addresses."""
