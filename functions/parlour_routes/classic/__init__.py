"""Five older APIs. Each route only translates to and from the engine."""
