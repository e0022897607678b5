"""The layers that read the betting and decide."""
