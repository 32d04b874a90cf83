"""From any mix of files and folders to one card for each player whose season is followed."""
