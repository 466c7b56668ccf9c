"""What a lecturer hands out: worksheets and their keys."""
