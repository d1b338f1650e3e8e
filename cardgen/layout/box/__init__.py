"""A tuck box as faces: its net, and the instructions beside it."""
