"""A record and typed answers to marks. Each kind of answer has a module."""
