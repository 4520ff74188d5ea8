"""From a writer's file to prose, and from prose to sentences. Nothing here imports Django."""
