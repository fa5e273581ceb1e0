"""Formulas: a spreadsheet with dice. No files are read here, and no ship is known."""
