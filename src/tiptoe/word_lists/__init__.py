"""Reads a list of practice words as people really have it: typed, pasted or saved by a spreadsheet.

Whatever is left out is reported, and where a file could mean two things the reader asks.
"""
