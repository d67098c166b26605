"""The device: the loop, the screens and the hardware. Nothing is imported until it is needed."""
