"""The planets. Each implements `framework.planet.Planet`."""
