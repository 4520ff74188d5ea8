"""What the character says next: one interface, an embedded engine and an LLM engine."""
