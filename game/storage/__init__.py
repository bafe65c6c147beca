"""What is kept in the user's folder: saves, settings, records, progress and logs."""
