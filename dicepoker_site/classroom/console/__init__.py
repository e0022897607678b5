"""The lecturer's pages: running a class, and downloading its grades."""
