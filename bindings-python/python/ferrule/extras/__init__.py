"""Shorthands, as upstream has them."""
