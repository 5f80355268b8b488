"""What is in the box, as typed records."""
