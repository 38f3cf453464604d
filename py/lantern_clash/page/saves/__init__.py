"""The model as it is stored. A fault is given as a cause, which `text/` puts into words."""
