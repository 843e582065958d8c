"""The web app: pages, the HTTP API and live updates."""
