"""Tables as they are being watched: rooms, presence, and news from other servers."""
