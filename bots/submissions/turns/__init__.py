"""The `act(turn)` contract, which Kuhn, Leduc and the card formats share."""
