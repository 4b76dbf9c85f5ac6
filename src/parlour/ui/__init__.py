"""Front ends. They draw scenes and collect answers, and hold no rules."""
