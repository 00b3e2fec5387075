"""Building and deploying. Run these from the repository's root: `python -m deploy.build`."""
