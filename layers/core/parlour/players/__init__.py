"""Accounts, guests and nicknames, with their sessions and coins."""
