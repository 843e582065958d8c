"""The rules of both games, with their editions and records."""
