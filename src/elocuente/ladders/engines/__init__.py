"""The engines that update everyone's ratings, game by game or period by period."""
