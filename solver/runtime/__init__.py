"""What a worker keeps and schedules: lexicons, searches, and whose turn it is."""
