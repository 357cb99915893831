"""What every page needs: errors, templates, and the type of a request."""
