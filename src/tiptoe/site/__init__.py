"""The pages as files, for both `serve` and `export`."""
