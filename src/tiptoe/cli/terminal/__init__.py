"""A game as a terminal shows it. Like the browser, it holds no rules and tells the story from events."""
