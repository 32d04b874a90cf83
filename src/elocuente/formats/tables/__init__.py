"""What the tables of all sites share. Each site's folder says where its columns are."""
