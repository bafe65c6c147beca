"""The base game with no planet's rules, on which owners can enter another planet's cards."""

from game.manifest import Manifest

MANIFEST = Manifest(title="Generic", order=3)
