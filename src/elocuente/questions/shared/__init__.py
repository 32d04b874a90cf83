"""What several questions have in common. No question imports another."""
