"""What was issued: key.json, and writing it safely."""
