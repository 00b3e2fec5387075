"""Moving everything in a store to a file, and back."""
