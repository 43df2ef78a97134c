"""What an owner learns from real conversations: why the bot asked, what came of it, and what to train on."""
