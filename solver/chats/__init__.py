"""From a chat's export to each sender's results. Nothing else of the chat leaves this package."""
