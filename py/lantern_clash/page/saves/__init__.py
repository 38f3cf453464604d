"""What is kept in the browser between visits."""
