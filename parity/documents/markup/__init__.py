"""Markup that several formats share."""
