"""Each module is a `Setter` of drill questions, dealt at a real table."""
