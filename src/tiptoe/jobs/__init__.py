"""What the pages may ask of Python: functions from plain data to plain data, with no HTTP in them.

`tiptoe serve` runs them in its job process, and the static site in a Web Worker, on Pyodide.
"""
