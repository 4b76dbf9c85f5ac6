"""One poker engine. A variant is a `Structure`: its streets, forced bets and limit."""
