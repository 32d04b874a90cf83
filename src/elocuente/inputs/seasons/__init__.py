"""The route from any mix of files and folders to a record for each player of a season."""
