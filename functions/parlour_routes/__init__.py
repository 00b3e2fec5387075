"""One module for each route, each exporting a Lambda `handler`."""
