"""What a reply is worth: one interface, an embedded engine and an LLM engine."""
