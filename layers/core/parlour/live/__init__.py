"""WebSocket connections: who holds them, and posting to them."""
