"""The tables of chess-results and Swiss-Manager."""
