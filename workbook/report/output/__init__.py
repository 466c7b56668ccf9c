"""What a report says (`outline`), shown as text, as a page or in a notebook; and its numbers as JSON."""
