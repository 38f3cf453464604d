"""A package, so that the warm page is closed once its tests are over."""
