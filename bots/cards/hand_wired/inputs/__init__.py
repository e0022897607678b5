"""What the network is told, and how that becomes its input layer."""
