"""An account from sign-up to deletion."""
