"""Reads the YAML rule data, lays house rules over it, and checks it."""
