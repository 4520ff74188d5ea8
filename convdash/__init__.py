"""The ConvDash site, and the ground floor that its product apps stand on."""
