"""A game in progress: its history, its dealer, previews, and what each gesture would mean."""
