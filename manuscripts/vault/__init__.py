"""Works as files: a manuscript, or a vault of them with its bible. See docs/vault.md."""
