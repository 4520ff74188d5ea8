"""The one way out to an OpenAI-compatible endpoint, and the only code that imports openai."""
