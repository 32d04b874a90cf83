"""What the tables of all sites share. Each site's own module says where its columns are."""
