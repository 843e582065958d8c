"""One page of HTML that needs no other file: its charts, drawings and font are inside it."""
