"""What passes between the page and the outside: links, host messages and replies."""
