"""What follows from facts. Nothing here touches the database."""
