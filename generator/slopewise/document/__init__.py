"""Papers, solutions and feedback as typed blocks and typed text, ready for any format."""
