"""One module for each route, each exporting a Lambda `handler`."""

import gc

# A cold start makes some 90,000 objects that last. By default the collector would search them for
# garbage dozens of times on the way.
gc.set_threshold(200_000)
