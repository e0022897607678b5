"""Tournament results as reports, marks and feedback, and as pages of the site."""
