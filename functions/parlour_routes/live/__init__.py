"""The WebSocket API: its three functions, its messages, and what is pushed to it."""
