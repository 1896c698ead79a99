"""Running the network and decoding its scores."""
