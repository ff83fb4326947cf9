"""What a device's games add up to."""
