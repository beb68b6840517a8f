"""All wording, as one catalogue of whole sentences for each language, with that language's grammar."""
