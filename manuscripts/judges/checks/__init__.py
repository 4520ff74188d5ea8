"""The five consistency checks. Each is a module with a ``check`` function, and none calls another."""
