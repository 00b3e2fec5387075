"""A class joins its first room, on a cold stack in a new AWS account. It needs Node.js.

The client library and the handlers are the real ones. Lambda, the network and the clock are not.
"""
