"""What moves everyone's ratings on, game by game or period by period."""
