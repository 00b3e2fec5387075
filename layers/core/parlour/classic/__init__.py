"""What only the classic APIs ask of the engine. Their routes translate to and from it."""
