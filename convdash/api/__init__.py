"""What every part of the REST API shares: tokens, errors, pages, throttles and the document."""
