"""What operators see: metrics, and the checks of `fencun doctor`."""
