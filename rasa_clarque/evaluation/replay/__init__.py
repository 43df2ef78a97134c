"""`clarque replay`: what the plugin would do to messages that a bot has already had."""
