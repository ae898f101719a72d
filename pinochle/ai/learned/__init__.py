"""What the players have learnt: small networks, worked in whole numbers. `train/` makes them."""
