"""Line mode: one answer a line, for people, screen readers and scripts."""
