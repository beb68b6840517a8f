"""What the LMS formats share."""
