"""A tuck box: the geometry of its net, and that net as a face."""
