"""Values and games as people type them."""
