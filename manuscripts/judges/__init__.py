"""The engines that read an episode. Nothing here touches the database."""
