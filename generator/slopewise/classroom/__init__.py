"""Who is who, what they handed in, and how the class did."""
